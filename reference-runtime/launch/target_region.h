// Runs a target region: maps its items, passes them to the kernel, and unmaps them.
#pragma once

#include "images/device_context.h"

namespace offcheck {

struct TargetRegion {
  const RegionKernel& kernel;
  std::span<MapItem> items;
  GridRequest grid;
  /// Whether the kernel's first parameter is a launch environment, which is no list item.
  bool takes_launch_environment;
};

void run_target_region(DeviceContext& context, const TargetRegion& region);

/// Runs a kernel whose arguments are ready, as those of a CUDA kernel are.
void run_kernel(DeviceContext& context, const RegionKernel& kernel, Launch launch);

} // namespace offcheck
