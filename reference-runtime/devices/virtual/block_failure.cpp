#include "devices/virtual/block_failure.h"

#include "devices/virtual/bad_access.h"
#include "diagnostics/error.h"
#include "diagnostics/source_names.h"

#include <cinttypes>

namespace offcheck {
namespace {

std::string describe_id(std::span<const std::uint32_t, 3> id,
                        std::span<const std::uint32_t, 3> sizes) {
  return sizes[1] == 1 && sizes[2] == 1 ? std::to_string(id[0])
                                        : format("(%u, %u, %u)", id[0], id[1], id[2]);
}

std::string describe_state(const VirtualLaunch& launch, const Fiber& fiber) {
  const std::string place = describe_place(launch, fiber);
  switch (fiber.state) {
  case Fiber::State::Unstarted:
  case Fiber::State::Running:
    return "still running";
  case Fiber::State::Paused:
    return "waiting for another thread " + place;
  case Fiber::State::AtBarrier:
    return "at a barrier " + place;
  case Fiber::State::AtWarpOperation:
    return fiber.lanes == abi::kConvergedLanes
               ? "waiting for the rest of the warp " + place
               : format("at a warp operation for lanes %#" PRIx64 " ", fiber.lanes) + place;
  case Fiber::State::Exited:
    break;
  }
  return "exited";
}

/// One line for each group of threads that are doing the same thing.
std::string describe_threads(const VirtualLaunch& launch, std::span<const Fiber> fibers) {
  using Runs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;
  std::vector<std::pair<std::string, Runs>> groups;
  for (const Fiber& fiber : fibers) {
    const std::string state = describe_state(launch, fiber);
    auto group = std::ranges::find(groups, state, &std::pair<std::string, Runs>::first);
    Runs& runs = group == groups.end() ? groups.emplace_back(state, Runs{}).second : group->second;
    if (runs.empty() || runs.back().second + 1 != fiber.number)
      runs.emplace_back(fiber.number, fiber.number);
    runs.back().second = fiber.number;
  }
  std::string text;
  for (const auto& [state, runs] : groups) {
    const bool is_one = runs.size() == 1 && runs[0].first == runs[0].second;
    text += is_one ? "\n  thread " : "\n  threads ";
    for (const auto& [first, last] : runs)
      text += (first == runs[0].first ? "" : ", ") +
              (first == last ? std::to_string(first) : format("%u-%u", first, last));
    text += ": " + state;
  }
  return text;
}

std::string describe_cause(const VirtualLaunch& launch, std::span<const Fiber> fibers,
                           const BlockFailure& failure) {
  const Fiber& fiber = *failure.fiber;
  const std::string block = "block " + describe_id(fiber.block->id, fiber.block->blocks);
  const std::string thread = describe_thread(launch, fiber.block->id, fiber.id) + " ";
  switch (failure.kind) {
  case BlockFailure::Kind::Trap:
    return thread + "trapped " + describe_place(launch, fiber);
  case BlockFailure::Kind::StackOverflow:
    return thread + "ran out of stack; LIBOMPTARGET_STACK_SIZE adds to it, in bytes";
  case BlockFailure::Kind::LaneNotInMask:
    return thread +
           format("is lane %u, which the mask %#x of its warp operation leaves out, ", fiber.lane,
                  static_cast<std::uint32_t>(fiber.lanes)) +
           describe_place(launch, fiber);
  case BlockFailure::Kind::DivergentBarrier:
    return block + " has a barrier that can never complete, as its threads are at different ones:" +
           describe_threads(launch, fibers);
  default:
    break;
  }
  return block + " has a barrier that can never complete, as every thread is waiting:" +
         describe_threads(launch, fibers);
}

} // namespace

CodePlace place_of(const VirtualLaunch& launch, std::uint32_t site) {
  const auto& [function, file, line] = launch.sites[site];
  return {describe_function(function), file, line};
}

std::string describe_place(const VirtualLaunch& launch, const Fiber& fiber) {
  std::string text;
  std::optional<KernelName> inner;
  for (std::size_t depth = fiber.depth; depth-- > 0;) {
    // clang wraps the body of a region in several functions.
    const std::optional<KernelName> region = region_of(launch.sites[fiber.path[depth]].function);
    if (!region || !inner || region->function != inner->function || region->line != inner->line)
      text += (text.empty() ? "in " : ", called from ") +
              place_of(launch, fiber.path[depth]).describe();
    inner = region;
  }
  return text;
}

std::string describe_thread(const VirtualLaunch& launch, std::span<const std::uint32_t, 3> block,
                            std::span<const std::uint32_t, 3> thread) {
  return "block " + describe_id(block, launch.grid.teams) + ", thread " +
         describe_id(thread, launch.grid.threads);
}

DeviceFault describe_failure(const VirtualLaunch& launch, std::span<const Fiber> fibers,
                             const BlockFailure& failure) {
  using Kind = BlockFailure::Kind;
  const std::string seed = launch.seed ? format("with OFFCHECK_SEED=%u, ", *launch.seed) : "";
  if (failure.kind == Kind::BadAccess || failure.kind == Kind::Overrun ||
      failure.kind == Kind::BadFree || failure.kind == Kind::UnwrittenUse)
    return describe_bad_access(launch, fibers, failure, seed);
  return {failure.kind == Kind::Trap ? DeviceFault::Kind::Trap : DeviceFault::Kind::Other,
          seed + describe_cause(launch, fibers, failure)};
}

} // namespace offcheck
