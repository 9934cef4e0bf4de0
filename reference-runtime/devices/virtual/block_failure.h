// What can go wrong in a block, and the words for it.
#pragma once

#include "devices/access_tracker.h"
#include "devices/virtual/fiber.h"
#include "devices/virtual/virtual_launch.h"

namespace offcheck {

struct BlockFailure {
  enum class Kind {
    BadAccess,
    Overrun,
    BadFree,
    UnwrittenUse,
    Trap,
    StackOverflow,
    LaneNotInMask,
    DivergentBarrier,
    Deadlock
  };

  Kind kind;
  const Fiber* fiber;
  // For the kinds that are about memory.
  abi::Access access = abi::Access::Read;
  abi::Range range{};
  std::uint32_t site = 0;
  // For an overrun.
  abi::Range variable{};
  const char* variable_name = nullptr;
};

CodePlace place_of(const VirtualLaunch& launch, std::uint32_t site);
/// "in f (a.c:3), called from …", for a thread that is in a call where it may have to wait.
std::string describe_place(const VirtualLaunch& launch, const Fiber& fiber);
/// "block 2, thread (3, 0, 1)"
std::string describe_thread(const VirtualLaunch& launch, std::span<const std::uint32_t, 3> block,
                            std::span<const std::uint32_t, 3> thread);

DeviceFault describe_failure(const VirtualLaunch& launch, std::span<const Fiber> fibers,
                             const BlockFailure& failure);

} // namespace offcheck
