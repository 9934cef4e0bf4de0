#include "devices/virtual/warp.h"

#include "devices/device.h"

#include <bit>

namespace offcheck {
namespace {

LaneMask bit(unsigned lane) {
  return LaneMask{1} << lane;
}

} // namespace

Warp::Warp(std::span<Fiber> lanes, bool lockstep)
    : lanes_(lanes), lockstep_(lockstep), alive_(~LaneMask{0} >> (64 - lanes.size())),
      moving_(alive_) {}

LaneMask Warp::update(const Fiber& lane) {
  using State = Fiber::State;
  const LaneMask self = bit(lane.lane);
  moving_ &= ~self;
  paused_ &= ~self;
  LaneMask released = 0;
  switch (lane.state) {
  case State::Unstarted:
  case State::Running:
    moving_ |= self;
    return 0;
  case State::Paused:
    paused_ |= self;
    break;
  case State::AtBarrier:
    break;
  case State::Exited:
    alive_ &= ~self;
    released = release_named_groups();
    break;
  case State::AtWarpOperation:
    (lane.lanes == abi::kConvergedLanes ? converging_ : named_) |= self;
    if (lane.lanes != abi::kConvergedLanes && (lane.lanes & alive_ & ~named_) == 0)
      released = release_named_groups();
    break;
  }
  return moving_ == 0 && converging_ != 0 ? release_converged_group() : released;
}

LaneMask Warp::release_named_groups() {
  LaneMask released = 0;
  for (LaneMask left = named_; left != 0;) {
    const Fiber& first = lanes_[std::countr_zero(left)];
    LaneMask group = 0;
    for_each_lane(first.lanes & left, [&](unsigned lane) {
      if (lanes_[lane].lanes == first.lanes && lanes_[lane].operation == first.operation)
        group |= bit(lane);
    });
    left &= ~group;
    if (group == (first.lanes & alive_)) {
      complete(group);
      released |= group;
    }
  }
  return released;
}

LaneMask Warp::release_converged_group() {
  const Fiber* hindmost = nullptr;
  LaneMask group = 0;
  for_each_lane(converging_, [&](unsigned lane) {
    if (hindmost && lanes_[lane].is_with(*hindmost)) {
      group |= bit(lane);
    } else if (!hindmost || lanes_[lane].is_behind(*hindmost)) {
      hindmost = &lanes_[lane];
      group = bit(lane);
    }
  });
  bool must_wait = false;
  if (lockstep_)
    for_each_lane(paused_, [&](unsigned lane) { must_wait |= lanes_[lane].is_behind(*hindmost); });
  if (must_wait)
    return 0;
  complete(group);
  return group;
}

void Warp::complete(LaneMask group) {
  LaneMask ballot = 0;
  for_each_lane(group, [&](unsigned lane) { ballot |= lanes_[lane].value != 0 ? bit(lane) : 0; });
  for_each_lane(group, [&](unsigned number) {
    Fiber& lane = lanes_[number];
    lane.state = Fiber::State::Running;
    switch (lane.operation) {
    case abi::WarpOperation::Ballot:
      lane.result = ballot;
      break;
    case abi::WarpOperation::FirstLane:
      lane.result = lanes_[std::countr_zero(group)].value;
      break;
    case abi::WarpOperation::Shuffle:
      // From a lane that takes no part, AMD gives zero and NVIDIA promises nothing.
      lane.result = group & bit(lane.source) ? lanes_[lane.source].value
                    : lockstep_              ? 0
                                             : kPoisonByte * 0x0101'0101'0101'0101ULL;
      break;
    case abi::WarpOperation::Match:
      lane.result = 0;
      for_each_lane(group, [&](unsigned other) {
        lane.result |= lanes_[other].value == lane.value ? bit(other) : 0;
      });
      break;
    }
  });
  named_ &= ~group;
  converging_ &= ~group;
  moving_ |= group;
}

} // namespace offcheck
