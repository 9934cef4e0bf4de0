#include "launch/target_region.h"

#include "diagnostics/error.h"
#include "diagnostics/events.h"
#include "diagnostics/trace.h"
#include "launch/grid.h"
#include "launch/private_storage.h"

namespace offcheck {

namespace {

[[gnu::cold]] void trace_launch(Device& device, const RegionKernel& kernel, const Launch& launch) {
  std::string text =
      format("launching %s with %zu arguments", kernel.entry->name.c_str(), launch.words.size());
  if (const GpuKernelTraits* traits = kernel.kernel->gpu_traits()) {
    constexpr std::array kModes = {"bare", "generic", "SPMD", "converted"};
    const auto [blocks, threads] = std::pair(launch.grid.teams, launch.grid.threads);
    text +=
        format(", %zu blocks of %u threads, in %s mode",
               std::size_t{blocks[0]} * blocks[1] * blocks[2], threads[0] * threads[1] * threads[2],
               kModes[static_cast<std::size_t>(traits->mode) % kModes.size()]);
  }
  trace(device.number(), text);
}

void run_traced(Device& device, const TargetRegion& region, const Launch& launch) {
  const RegionKernel& kernel = region.kernel;
  if (is_traced(Trace::Launches))
    trace_launch(device, kernel, launch);
  observed(
      [&] {
        return LaunchEvent{device, *kernel.entry, *kernel.kernel,
                           launch, region.grid,   region.items};
      },
      [&] { kernel.kernel->run(launch); });
}

/// Chooses the grid, and fills in the launch environment at the start of `words`.
[[gnu::noinline]] void run_on_gpu(Device& device, const TargetRegion& region,
                                  std::span<Address> words, PrivateStorage& storage) {
  const GpuKernelTraits& traits = *region.kernel.kernel->gpu_traits();
  const GridChoice choice = choose_grid(traits, region.grid);
  if (region.takes_launch_environment && (choice.thread_limit != 0 || traits.reduction_size != 0)) {
    const abi::LaunchEnvironment environment{choice.thread_limit, 0, 0};
    words[0] = storage.add_own(std::as_bytes(std::span(&environment, 1)),
                               sizeof environment + traits.reduction_size);
  }
  run_traced(device, region, {choice.grid, words});
}

} // namespace

void run_kernel(DeviceContext& context, const RegionKernel& kernel, Launch launch) {
  const TargetRegion region{kernel, {}, launch.grid, false};
  if (const GpuKernelTraits* traits = kernel.kernel->gpu_traits())
    launch.grid = choose_grid(*traits, launch.grid).grid;
  run_traced(context.device(), region, launch);
}

void run_target_region(DeviceContext& context, const TargetRegion& region) {
  bool has_storage = false, has_lookups = false;
  for (const MapItem& item : region.items) {
    has_storage |= item.role == Role::Storage;
    has_lookups |= item.role == Role::Lookup;
  }
  if (has_storage || has_lookups)
    context.data().enter(region.items);

  PrivateStorage privates(context.device());
  absl::InlinedVector<Address, 32> words;
  if (region.takes_launch_environment)
    words.push_back(0);
  for (MapItem& item : region.items) {
    if (item.role == Role::Private)
      privates.add(item, region.items);
    if (item.has(kParameter))
      words.push_back(item.role == Role::Value ? item.base : item.device);
    // The modifier is about entry alone, and what was absent then has no reference to give up.
    item.flags &= ~kPresent;
    if (item.role == Role::Storage && !item.block)
      item.role = Role::Lookup;
  }

  if (region.kernel.kernel->gpu_traits())
    run_on_gpu(context.device(), region, words, privates);
  else
    run_traced(context.device(), region, {region.grid, words});

  if (has_storage)
    context.data().exit(region.items);
}

} // namespace offcheck
