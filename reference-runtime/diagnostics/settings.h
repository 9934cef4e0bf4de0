// The environment variables that the runtime reads.
#pragma once

#include <cstdint>

namespace offcheck {

struct Settings {
  static constexpr int kMaxHostDevices = 64;

  int host_devices = 4;         ///< OFFCHECK_HOST_DEVICES
  bool poison = false;          ///< OFFCHECK_POISON
  std::uint32_t trace_bits = 0; ///< LIBOMPTARGET_INFO

  /// Throws Error for a value that makes no sense.
  static Settings from_environment();
};

} // namespace offcheck
