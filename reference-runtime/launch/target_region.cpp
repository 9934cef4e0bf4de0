#include "launch/target_region.h"

#include "diagnostics/error.h"
#include "diagnostics/trace.h"
#include "launch/private_storage.h"

namespace offcheck {

void run_kernel(DeviceContext& context, const RegionKernel& kernel, const Launch& launch) {
  if (is_traced(Trace::Launches))
    trace(context.device().number(), format("launching %s with %zu arguments",
                                            kernel.entry->name.c_str(), launch.words.size()));
  kernel.kernel->run(launch);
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

  run_kernel(context, region.kernel, {region.grid, words});

  if (has_storage)
    context.data().exit(region.items);
}

} // namespace offcheck
