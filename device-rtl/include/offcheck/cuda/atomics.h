// Atomic updates. Each returns the old value, and orders no other access. The plain name is atomic
// for the device, NAME_block for the block and NAME_system for the host as well.
#pragma once

#include <offcheck/cuda/language.h>

namespace __offcheck {

template <typename Type>
struct Identity {
  using Same = Type;
};

/// Leaves the choice of type to the address, so that `atomicAdd(&a_float, 1)` converts the 1.
template <typename Type>
using Operand = typename Identity<Type>::Same;

template <int scope, typename Type>
__OFFCHECK_INLINE Type compare_and_swap(Type* address, Type expected, Type value) {
  __scoped_atomic_compare_exchange(address, &expected, &value, false, __ATOMIC_RELAXED,
                                   __ATOMIC_RELAXED, scope);
  return expected;
}

/// Counts up or down through 0 to `limit`, and starts again at the other end.
template <int scope>
__OFFCHECK_INLINE unsigned count_around(unsigned* address, unsigned limit, bool up) {
  unsigned old = __scoped_atomic_load_n(address, __ATOMIC_RELAXED, scope), next;
  do {
    if (up)
      next = old < limit ? old + 1 : 0;
    else
      next = old != 0 && old <= limit ? old - 1 : limit;
  } while (!__scoped_atomic_compare_exchange_n(address, &old, next, true, __ATOMIC_RELAXED,
                                               __ATOMIC_RELAXED, scope));
  return old;
}

} // namespace __offcheck

#define __OFFCHECK_ATOMIC(name, operation, scope)                                                  \
  template <typename Type>                                                                         \
  __OFFCHECK_INLINE Type name(Type* address, __offcheck::Operand<Type> value) {                    \
    return __scoped_atomic_##operation(address, value, __ATOMIC_RELAXED, scope);                   \
  }

#define __OFFCHECK_ATOMICS(suffix, scope)                                                          \
  __OFFCHECK_ATOMIC(atomicAdd##suffix, fetch_add, scope)                                           \
  __OFFCHECK_ATOMIC(atomicSub##suffix, fetch_sub, scope)                                           \
  __OFFCHECK_ATOMIC(atomicMin##suffix, fetch_min, scope)                                           \
  __OFFCHECK_ATOMIC(atomicMax##suffix, fetch_max, scope)                                           \
  __OFFCHECK_ATOMIC(atomicAnd##suffix, fetch_and, scope)                                           \
  __OFFCHECK_ATOMIC(atomicOr##suffix, fetch_or, scope)                                             \
  __OFFCHECK_ATOMIC(atomicXor##suffix, fetch_xor, scope)                                           \
  template <typename Type>                                                                         \
  __OFFCHECK_INLINE Type atomicExch##suffix(Type* address, __offcheck::Operand<Type> value) {      \
    Type old;                                                                                      \
    __scoped_atomic_exchange(address, &value, &old, __ATOMIC_RELAXED, scope);                      \
    return old;                                                                                    \
  }                                                                                                \
  template <typename Type>                                                                         \
  __OFFCHECK_INLINE Type atomicCAS##suffix(Type* address, __offcheck::Operand<Type> expected,      \
                                           __offcheck::Operand<Type> value) {                      \
    return __offcheck::compare_and_swap<scope>(address, expected, value);                          \
  }                                                                                                \
  __OFFCHECK_INLINE unsigned atomicInc##suffix(unsigned* address, unsigned limit) {                \
    return __offcheck::count_around<scope>(address, limit, true);                                  \
  }                                                                                                \
  __OFFCHECK_INLINE unsigned atomicDec##suffix(unsigned* address, unsigned limit) {                \
    return __offcheck::count_around<scope>(address, limit, false);                                 \
  }

__OFFCHECK_ATOMICS(, __MEMORY_SCOPE_DEVICE)
__OFFCHECK_ATOMICS(_block, __MEMORY_SCOPE_WRKGRP)
__OFFCHECK_ATOMICS(_system, __MEMORY_SCOPE_SYSTEM)
#undef __OFFCHECK_ATOMICS
#undef __OFFCHECK_ATOMIC
