// All that the blocks of one launch on a virtual GPU have in common.
#pragma once

#include "abi/virtual_gpu.h"
#include "devices/device.h"
#include "devices/virtual/device_memory.h"

namespace offcheck {

class AccessLog;
class VirtualTracker;

struct VirtualLaunch {
  const abi::VirtualKernel& kernel;
  const abi::VirtualSite* sites;
  DeviceMemory& memory;
  VirtualTracker& tracker;
  AccessLog* log; ///< Null without the mapping checks.
  const void* arguments;
  GridRequest grid;
  std::uint32_t warp_size;
  std::size_t stack_size; ///< For each thread.
  /// If there is one, it alone decides the order in which blocks and threads run.
  std::optional<std::uint32_t> seed;
  /// False if the image has since been given another heap, which is then all usable.
  bool has_own_heap;

  bool is_amd() const { return warp_size == abi::kAmdWarp; }
  std::uint32_t block_threads() const {
    return grid.threads[0] * grid.threads[1] * grid.threads[2];
  }
  std::uint64_t blocks() const {
    return std::uint64_t{grid.teams[0]} * grid.teams[1] * grid.teams[2];
  }
  std::size_t shared_size() const { return kernel.shared_size + grid.dynamic_memory; }
};

/// Runs every block, on all cores unless there is a seed. Throws for the first that fails.
void run_grid(const VirtualLaunch& launch);

std::uint32_t blocks_to_fill_cores();

} // namespace offcheck
