#include "devices/virtual/access_checker.h"

#include "devices/virtual/block_run.h"
#include "devices/virtual/heap_blocks.h"
#include "devices/virtual/virtual_tracker.h"

#include <cstring>

namespace offcheck {
namespace {

using abi::Access;
using Kind = DeviceAccess::Kind;

[[noreturn]] void fail_access(Fiber& fiber, Access access, AccessLog::Step step) {
  fiber.run->abandon({BlockFailure::Kind::BadAccess, &fiber, access, step.range, step.site});
}

/// For up to 8 marks: a word with 0xff in each byte whose mark has `bit` as `wanted` says.
std::uint64_t bytes_with(std::span<const std::uint8_t> marks, std::uint8_t bit, bool wanted) {
  std::uint64_t bits = 0;
  for (std::size_t index = 0; index < marks.size(); ++index)
    if (((marks[index] & bit) != 0) == wanted)
      bits |= std::uint64_t{0xff} << 8 * index;
  return bits;
}

} // namespace

AccessChecker::Summary AccessChecker::summarise(std::span<const std::uint8_t> marks) {
  Summary summary;
  for (std::uint8_t each : marks) {
    summary.all &= each;
    summary.any |= each;
  }
  return summary;
}

Shadow* AccessChecker::find_shadow(Fiber& fiber, Access access, AccessLog::Step step) const {
  const auto [address, size] = step.range;
  Shadow* shadow = launch_.memory.shadow_of(address);
  if (!(shadow ? shadow->range().holds(address, size)
               : fiber.stack.holds(address, size) || fiber.block->shared.holds(address, size) ||
                     launch_.memory.reachable.holds(address, size)))
    fail_access(fiber, access, step);
  return shadow;
}

AccessChecker::Summary AccessChecker::prepare(Shadow& shadow, abi::Range range) const {
  Summary summary = summarise(shadow.marks(range));
  if (!(summary.all & mark::kLive)) {
    shadow.catch_up(range);
    summary = summarise(shadow.marks(range));
  }
  if ((summary.all & mark::kLive) && (summary.any & mark::kUnverified)) {
    launch_.tracker.verify(shadow, range);
    summary = summarise(shadow.marks(range));
  }
  return summary;
}

std::uint64_t AccessChecker::check(Fiber& fiber, Access access, abi::Range range,
                                   std::uint32_t site, std::uint32_t flow) {
  const AccessLog::Step step{range, site};
  if (access == Access::Call)
    fail_access(fiber, access, step);
  Shadow* shadow = find_shadow(fiber, access, step);
  if (!shadow)
    return 0;
  const Summary summary = prepare(*shadow, range);
  if (!(summary.all & mark::kLive))
    return check_dead(fiber, access, *shadow, step, flow);
  if (!launch_.log)
    return 0;

  if (access != Access::Write && (summary.any & mark::kUnwritten)) {
    if (access == Access::Use || access == Access::Update)
      fail_unwritten(fiber, step, site);
    if (access != Access::Read) {
      origins_[flow] = {step, false};
      return bytes_with(shadow->marks(range), mark::kUnwritten, true);
    }
    if (summary.all & mark::kUnwritten)
      log(Kind::UnwrittenBlockCopy, fiber, *shadow, step);
  } else if (access != Access::Write && (summary.any & mark::kStale)) {
    log(Kind::StaleRead, fiber, *shadow, step);
  }
  if (abi::writes(access) && !(summary.all & abi::kMayWrite)) {
    std::ranges::fill(shadow->marks(range), mark::kPlain);
    log(Kind::Write, fiber, *shadow, step);
  }
  return 0;
}

std::uint64_t AccessChecker::check_dead(Fiber& fiber, Access access, const Shadow& shadow,
                                        AccessLog::Step step, std::uint32_t flow) {
  if (!abi::writes(access) && is_size_of_heap_block(shadow, step.range))
    return 0;
  if (access != Access::EarlyLoad)
    fail_access(fiber, access, step);
  origins_[flow] = {step, true};
  return bytes_with(shadow.marks(step.range), mark::kLive, false);
}

void AccessChecker::copy(Fiber& fiber, abi::Range to, abi::Range from, std::uint32_t site) {
  check(fiber, Access::Read, from, site, 0);
  Shadow* source = launch_.log ? launch_.memory.shadow_of(from.begin) : nullptr;
  Shadow* target = source && (summarise(source->marks(from)).any & mark::kUnwritten)
                       ? find_shadow(fiber, Access::Write, {to, site})
                       : nullptr;
  if (!target || launch_.memory.host_may_write(*target)) {
    check(fiber, Access::Write, to, site, 0);
    return;
  }
  if (!(prepare(*target, to).all & mark::kLive))
    fail_access(fiber, Access::Write, {to, site});
  // The ranges may overlap.
  const std::span marks = target->marks(to);
  std::memmove(marks.data(), source->marks(from).data(), marks.size());
  for (std::uint8_t& each : marks)
    each = each & mark::kUnwritten ? mark::live(mark::kUnwritten) : mark::kPlain;
  log(Kind::Write, fiber, *target, {to, site});
}

void AccessChecker::pass_unwritten(Fiber& fiber, abi::Range to, std::uint64_t bits, bool is_used,
                                   std::uint32_t site, std::uint32_t flow) {
  const auto& [read, is_dead] = origins_[flow];
  if (is_dead)
    fail_access(fiber, Access::Read, read);
  // Bits that the optimiser has left undefined can turn up here with no read behind them.
  if (!launch_.log || read.range.size == 0)
    return;
  if (is_used)
    fail_unwritten(fiber, read, site);
  // A loop that keeps a variable in a register stores it back whether or not it has set it.
  const bool has_moved = to.begin != read.range.begin;
  if (const Shadow* source = launch_.memory.shadow_of(read.range.begin); source && has_moved)
    log(Kind::UnwrittenValueCopy, fiber, *source, read);
  Shadow* target = to.size != 0 ? launch_.memory.shadow_of(to.begin) : nullptr;
  if (!target || launch_.memory.host_may_write(*target))
    return;
  // The read may have this site too, and would share its place in the cache.
  if (const std::optional<abi::Range> extent =
          has_moved ? find_unlogged(Kind::UnwrittenValueCopy, *target, {to, site + 1})
                    : std::nullopt)
    launch_.log->add(Kind::UnwrittenValueCopy, *extent, fiber, read, site);
  // A byte that holds part of a bit-field counts as written.
  for (std::uint8_t& each : target->marks(to)) {
    if ((bits & 0xff) == 0xff)
      each = mark::live(mark::kUnwritten);
    bits >>= 8;
  }
}

void AccessChecker::heap_event(Fiber& fiber, abi::HeapEvent event, Address address,
                               std::uint32_t site) {
  if (!launch_.has_own_heap)
    return;
  Shadow& shadow = launch_.memory.own.shadow();
  const bool is_followed = launch_.log && !launch_.memory.host_may_write(shadow);
  if (event == abi::HeapEvent::Allocated)
    open_heap_block(shadow, address, is_followed ? mark::live(mark::kUnwritten) : mark::kPlain);
  else if (!close_heap_block(shadow, address))
    fiber.run->abandon({BlockFailure::Kind::BadFree, &fiber, Access::Write, {address, 1}, site});
}

std::optional<abi::Range> AccessChecker::find_unlogged(Kind kind, const Shadow& shadow,
                                                       AccessLog::Step step) {
  Logged& last = last_logged(kind, step.site);
  if (last.kind == kind && last.extent.holds(step.range.begin))
    return std::nullopt;
  const std::optional<Shadow::Extent> extent = shadow.extent_at(step.range.begin);
  if (!extent)
    return std::nullopt;
  last = {kind, extent->range};
  return extent->is_heap ? std::nullopt : std::optional(extent->range);
}

void AccessChecker::log(Kind kind, const Fiber& fiber, const Shadow& shadow, AccessLog::Step step) {
  if (const std::optional<abi::Range> extent = find_unlogged(kind, shadow, step))
    launch_.log->add(kind, *extent, fiber, step, step.site);
}

void AccessChecker::fail_unwritten(Fiber& fiber, AccessLog::Step read, std::uint32_t use_site) {
  launch_.log->add(Kind::UnwrittenUse, {}, fiber, read, use_site);
  fiber.run->abandon(
      {BlockFailure::Kind::UnwrittenUse, &fiber, Access::Read, read.range, read.site});
}

} // namespace offcheck
