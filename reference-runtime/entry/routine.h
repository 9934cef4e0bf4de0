// What the OpenMP routines that take a device number have in common.
#pragma once

#include "entry/guard.h"
#include "entry/runtime.h"

namespace offcheck {

/// What routines that return a status give.
inline constexpr int kSuccess = 0;
inline constexpr int kFailure = ~0;

/// Calls `work` with the device's context, or with null for the host. Returns `failure` if there
/// is no such device.
template <typename Result, typename Work>
Result on_device(const char* routine, int number, Result failure, Work work) {
  return guard(nullptr, [&]() -> Result {
    const Place place = Runtime::get().find(number, nullptr, routine);
    return place.exists ? work(place.device) : failure;
  });
}

inline Device* device_of(DeviceContext* context) {
  return context ? &context->device() : nullptr;
}

/// Says why a routine was refused, as few programs look at its status.
inline int refuse(const char* routine, std::string_view why) {
  report("warning", routine, why);
  return kFailure;
}

} // namespace offcheck
