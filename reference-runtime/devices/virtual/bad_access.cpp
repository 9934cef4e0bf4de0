#include "devices/virtual/bad_access.h"

#include "devices/virtual/heap_blocks.h"

#include <cinttypes>

namespace offcheck {
namespace {

using Ground = DeviceFault::Ground;

struct Explanation {
  std::string what;
  std::optional<Ground> ground{}; ///< Empty if `what` is all that there is to say.
};

std::string describe_overrun(const BlockFailure& failure) {
  const auto [begin, size] = failure.variable;
  const Address address = failure.range.begin;
  const std::string where = address < begin ? format("%zu bytes before the start", begin - address)
                            : address - begin < size
                                ? "across the end"
                                : format("%zu bytes past the end", address - begin - size);
  return format("out of bounds, %s of %s (%" PRIu64 " bytes)", where.c_str(), failure.variable_name,
                size);
}

Explanation explain_marked(DeviceMemory& memory, const Shadow& shadow, abi::Range range) {
  Address dead = range.begin;
  while (shadow.range().holds(dead) && (shadow.marks({dead, 1}).front() & mark::kLive))
    ++dead;
  if (const std::optional<Shadow::Extent> extent = shadow.extent_at(dead);
      extent && extent->is_heap)
    return {describe_heap_byte(shadow, dead)};
  if (memory.own.is_freed(dead) || memory.host.is_freed(dead))
    return {"freed memory", Ground::Freed};
  return {"outside every allocation", Ground::Unallocated};
}

Explanation explain(const VirtualLaunch& launch, std::span<const Fiber> fibers,
                    const BlockFailure& failure) {
  const Address address = failure.range.begin;
  if (failure.kind == BlockFailure::Kind::Overrun)
    return {describe_overrun(failure)};
  if (failure.kind == BlockFailure::Kind::UnwrittenUse)
    return {"memory that was never copied to or written"};
  if (const Shadow* shadow = launch.memory.shadow_of(address))
    return explain_marked(launch.memory, *shadow, failure.range);
  for (const Fiber& other : fibers)
    if (other.state != Fiber::State::Unstarted && other.stack.holds(address))
      return {format("private to thread %u", other.number)};
  // Nothing lies in the rest of the page, and the access may start there.
  constexpr std::size_t kPage = 4096;
  if (const abi::Range shared = failure.fiber->block->shared;
      address - shared.begin < (shared.size / kPage + 1) * kPage)
    return {"out of bounds, past the end of the block's shared memory"};
  return {"not device memory", Ground::Unknown};
}

} // namespace

DeviceFault describe_bad_access(const VirtualLaunch& launch, std::span<const Fiber> fibers,
                                const BlockFailure& failure, const std::string& prefix) {
  const auto [address, size] = failure.range;
  // The allocator's atomics are places to wait, so the calls that led to it are known.
  const std::string place = failure.kind == BlockFailure::Kind::BadFree && failure.fiber->depth != 0
                                ? describe_place(launch, *failure.fiber)
                                : "in " + place_of(launch, failure.site).describe();
  const auto sentence = [&](const std::string& deed, const std::string& what) {
    return prefix + describe_thread(launch, failure.fiber->block->id, failure.fiber->id) + " " +
           deed + ", which is " + what + ", " + place;
  };
  if (failure.access == abi::Access::Call)
    return {DeviceFault::Kind::Other,
            sentence(format("called %#" PRIx64, address), "not device code")};
  if (failure.kind == BlockFailure::Kind::BadFree)
    return {DeviceFault::Kind::Other,
            sentence(format("freed %#" PRIx64, address),
                     is_freed_heap_block(launch.memory.own.shadow(), address)
                         ? "in a block of the device's heap that has been freed"
                         : "not the start of a block of the device's heap")};

  const auto [what, ground] = explain(launch, fibers, failure);
  const std::string text =
      sentence(format("%s %" PRIu64 " bytes at %#" PRIx64,
                      abi::writes(failure.access) ? "wrote" : "read", size, address),
               what);
  if (!ground)
    return {DeviceFault::Kind::Other, text};
  DeviceFault fault(DeviceFault::Kind::Memory, text, address, size);
  fault.ground = *ground;
  return fault;
}

} // namespace offcheck
