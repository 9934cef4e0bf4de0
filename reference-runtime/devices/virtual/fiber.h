// One GPU thread.
#pragma once

#include "abi/virtual_gpu.h"

#include <algorithm>
#include <span>

namespace offcheck {

class BlockRun;

struct Fiber : abi::VirtualThread {
  enum class State : std::uint8_t {
    Unstarted,
    Running,
    Paused,
    AtBarrier,
    AtWarpOperation,
    Exited
  };

  BlockRun* run;
  void* context; ///< Where it is to go on from.
  std::uint32_t number;
  State state;

  // What it is waiting at.
  abi::WarpOperation operation;
  std::uint32_t barrier;
  std::uint32_t source;
  std::uint64_t lanes;
  std::uint64_t value;
  std::uint64_t result;
  /// The block's count of progress when it last found that it was still waiting.
  std::uint64_t stuck_at;

  std::span<const std::uint32_t> place() const { return {path, depth}; }
  bool is_with(const Fiber& other) const { return std::ranges::equal(place(), other.place()); }
  /// Whether lanes in lockstep would run it first.
  bool is_behind(const Fiber& other) const {
    return std::ranges::lexicographical_compare(place(), other.place());
  }
};

} // namespace offcheck
