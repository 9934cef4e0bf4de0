// Relaxed atomic operations with a stated scope. Whoever needs an order adds a fence, because not
// every GPU has ordered forms of them.
#pragma once

#include "gpu/hardware.h"

namespace offcheck::device::atomic {

template <Scope scope, typename Pointer>
auto load(Pointer place) {
  return __scoped_atomic_load_n(place, __ATOMIC_RELAXED, static_cast<int>(scope));
}

template <Scope scope, typename Pointer, typename Value>
void store(Pointer place, Value value) {
  __scoped_atomic_store_n(place, value, __ATOMIC_RELAXED, static_cast<int>(scope));
}

/// Returns the old value.
template <Scope scope, typename Pointer, typename Value>
auto add(Pointer place, Value value) {
  return __scoped_atomic_fetch_add(place, value, __ATOMIC_RELAXED, static_cast<int>(scope));
}

/// If it fails, `expected` gets what was found.
template <Scope scope, typename Value>
bool replace(Value* place, Value& expected, Value desired) {
  return __scoped_atomic_compare_exchange_n(place, &expected, desired, false, __ATOMIC_RELAXED,
                                            __ATOMIC_RELAXED, static_cast<int>(scope));
}

} // namespace offcheck::device::atomic
