// GCC does not say where a construct is, so the debug information is asked when someone wants to
// know.
#pragma once

#include "devices/device.h"
#include "entry/guard.h"

namespace offcheck::gcc {

/// The place of the host code at an address, or null if it has no line. It stays valid.
[[gnu::cold]] const abi::Ident* locate(Address code);

/// As guard(), for the construct whose code is at that address.
template <typename Work>
[[gnu::always_inline]] inline auto guard_at(Address code, Work work) {
  try {
    return work();
  } catch (const std::exception&) {
    return guard(locate(code), []() -> decltype(work()) { throw; });
  }
}

} // namespace offcheck::gcc
