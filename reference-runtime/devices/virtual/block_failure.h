// What can go wrong in a block, and the words for it.
#pragma once

#include "devices/device_fault.h"
#include "devices/virtual/fiber.h"
#include "devices/virtual/virtual_launch.h"

namespace offcheck {

struct BlockFailure {
  enum class Kind { BadAccess, Trap, StackOverflow, LaneNotInMask, DivergentBarrier, Deadlock };

  Kind kind;
  const Fiber* fiber;
  // For a bad access.
  abi::Access access = abi::Access::Read;
  abi::Range range{};
  std::uint32_t site = 0;
};

DeviceFault describe_failure(const VirtualLaunch& launch, std::span<const Fiber> fibers,
                             const BlockFailure& failure);

} // namespace offcheck
