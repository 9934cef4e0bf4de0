// What the choice of a grid needs to know about a kernel on a GPU, real or virtual.
#pragma once

#include "abi/gpu_kernel.h"
#include "diagnostics/settings.h"

#include <algorithm>

namespace offcheck {

/// For a construct that leaves the choice open.
struct GridDefaults {
  std::uint32_t blocks = 1; ///< Enough to keep the device busy.
  std::uint32_t threads = 1;
  std::uint32_t team_limit = 0; ///< 0 if there is none.
  /// Whether a long loop gets no more than `blocks`, each of which then takes many chunks.
  bool reuse_blocks = true;
};

/// The device's own figures, as far as the environment leaves them.
inline GridDefaults grid_defaults(const Settings& settings, std::uint32_t blocks,
                                  std::uint32_t threads) {
  return {settings.teams ? settings.teams : blocks,
          settings.team_threads ? settings.team_threads : threads, settings.teams,
          settings.reuse_blocks};
}

struct GpuKernelTraits {
  std::uint32_t warp_size;
  std::uint32_t max_threads;
  GridDefaults defaults;
  abi::ExecutionMode mode = abi::ExecutionMode::Bare;
  std::uint32_t reduction_size = 0;

  void apply(const abi::KernelEnvironment& environment) {
    mode = environment.mode;
    reduction_size = std::max(environment.reduction_size, 0);
    // In a debug build the launch bound may be on the kernel's body, and so be missing from it.
    if (environment.max_threads > 0)
      max_threads = std::min<std::uint32_t>(max_threads, environment.max_threads);
  }
};

} // namespace offcheck
