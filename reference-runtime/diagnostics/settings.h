// The environment variables that the runtime reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace offcheck {

struct Settings {
  static constexpr int kMaxHostDevices = 64;

  int host_devices = 4;         ///< OFFCHECK_HOST_DEVICES
  bool poison = false;          ///< OFFCHECK_POISON
  std::uint32_t trace_bits = 0; ///< LIBOMPTARGET_INFO

  bool track_allocations = false;  ///< OFFLOAD_TRACK_ALLOCATION_TRACES
  std::uint32_t kept_launches = 0; ///< OFFLOAD_TRACK_NUM_KERNEL_LAUNCH_TRACES
  bool report_leaks = false;       ///< OFFCHECK_REPORT_LEAKS
  bool check = false;              ///< OFFCHECK_CHECK
  std::string check_file{};        ///< OFFCHECK_CHECK_FILE
  std::string profile_file{};      ///< LIBOMPTARGET_PROFILE

  // For GPUs. A count of 0 leaves the choice to the device.
  int virtual_devices = 4;                        ///< OFFCHECK_VIRTUAL_DEVICES, of each kind
  std::optional<std::uint32_t> seed{};            ///< OFFCHECK_SEED
  std::uint32_t teams = 0;                        ///< OMP_NUM_TEAMS
  std::uint32_t team_threads = 0;                 ///< OMP_TEAMS_THREAD_LIMIT
  bool reuse_blocks = true;                       ///< LIBOMPTARGET_REUSE_BLOCKS_FOR_HIGH_TRIP_COUNT
  std::size_t heap_size = std::size_t{256} << 20; ///< LIBOMPTARGET_HEAP_SIZE
  std::size_t stack_size = 48 << 10;              ///< LIBOMPTARGET_STACK_SIZE

  /// Throws Error for a value that makes no sense.
  static Settings from_environment();
};

} // namespace offcheck
