// Decides when the lanes that wait at warp operations may go on, and gives them their results.
//
// An operation that names its lanes ends when they have all come to it. One that takes whichever
// lanes are there waits until no lane can move, and then the group that is furthest behind goes on:
// on hardware that group would have run first, and the others would wait for it to catch up.
#pragma once

#include "devices/virtual/fiber.h"

namespace offcheck {

using LaneMask = std::uint64_t;

class Warp {
public:
  /// With `lockstep`, lanes also wait for one that is behind them and only pausing.
  Warp(std::span<Fiber> lanes, bool lockstep);

  /// To be called when a lane has changed its state. Returns the lanes that may now go on; they are
  /// Running, and their results are set.
  LaneMask update(const Fiber& lane);

private:
  LaneMask release_named_groups();
  LaneMask release_converged_group();
  void complete(LaneMask group);

  std::span<Fiber> lanes_;
  bool lockstep_;
  LaneMask alive_, moving_, paused_ = 0, named_ = 0, converging_ = 0;
};

/// Calls `visit` with the number of each lane in the mask, lowest first.
template <typename Visitor>
void for_each_lane(LaneMask lanes, Visitor visit) {
  for (; lanes != 0; lanes &= lanes - 1)
    visit(static_cast<unsigned>(__builtin_ctzll(lanes)));
}

} // namespace offcheck
