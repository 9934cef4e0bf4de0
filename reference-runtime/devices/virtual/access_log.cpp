#include "devices/virtual/access_log.h"

#include "devices/virtual/block_failure.h"

namespace offcheck {
namespace {

using Kind = DeviceAccess::Kind;

bool is_wholly_unwritten(DeviceMemory& memory, abi::Range extent) {
  const Shadow* shadow = memory.shadow_of(extent.begin);
  return shadow && std::ranges::all_of(shadow->marks(extent),
                                       [](std::uint8_t each) { return each & mark::kUnwritten; });
}

} // namespace

void AccessLog::add(Kind kind, abi::Range extent, const Fiber& fiber, Step step,
                    std::uint32_t use_site) {
  std::lock_guard lock(mutex_);
  if (seen_.emplace(kind, extent.begin).second)
    entries_.push_back(
        {kind, extent, step, use_site, std::to_array(fiber.block->id), std::to_array(fiber.id)});
}

void AccessLog::deliver(const VirtualLaunch& launch, AccessListener& listener,
                        const std::exception_ptr& failure) const {
  std::map<std::uint32_t, CodePlace> places;
  const auto place = [&](std::uint32_t site) {
    const auto known = places.find(site);
    return known != places.end() ? known->second : places[site] = place_of(launch, site);
  };
  for (const Entry& entry : entries_) {
    // Padding and unwritten members are copied along with something that has been written.
    if ((entry.kind == Kind::UnwrittenValueCopy || entry.kind == Kind::UnwrittenBlockCopy) &&
        (failure || !is_wholly_unwritten(launch.memory, entry.extent)))
      continue;
    listener.accessed({entry.kind, entry.step.range.begin, entry.step.range.size, entry.block,
                       entry.thread, describe_thread(launch, entry.block, entry.thread),
                       place(entry.step.site), place(entry.use_site)});
  }
  try {
    if (failure)
      std::rethrow_exception(failure);
  } catch (const DeviceFault& fault) {
    listener.faulted(fault);
    throw;
  }
}

} // namespace offcheck
