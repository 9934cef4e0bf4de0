#include "devices/virtual/warp.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using Operation = abi::WarpOperation;
using State = Fiber::State;
using Values = std::vector<std::uint64_t>;
constexpr LaneMask kAll = 0b1111, kConverged = abi::kConvergedLanes;

/// Four lanes. Each step gives those that it releases.
class Lanes {
public:
  explicit Lanes(bool lockstep = false) : warp_(fibers_, lockstep) {
    for (std::uint32_t lane = 0; Fiber& fiber : fibers_) {
      fiber.lane = lane++;
      fiber.depth = 1;
    }
  }

  /// Sites are numbered in the order of the code.
  LaneMask become(unsigned lane, State state, std::uint32_t site = 0) {
    fibers_[lane].state = state;
    fibers_[lane].path[0] = site;
    return warp_.update(fibers_[lane]);
  }

  LaneMask arrive(unsigned lane, Operation operation, LaneMask lanes, std::uint64_t value,
                  std::uint32_t source = 0, std::uint32_t site = 0) {
    fibers_[lane].operation = operation;
    fibers_[lane].lanes = lanes;
    fibers_[lane].value = value;
    fibers_[lane].source = source;
    return become(lane, State::AtWarpOperation, site);
  }

  LaneMask converge(unsigned lane, std::uint32_t site) {
    return arrive(lane, Operation::Ballot, kConverged, 1, 0, site);
  }

  Values results() const {
    return {fibers_[0].result, fibers_[1].result, fibers_[2].result, fibers_[3].result};
  }

private:
  std::array<Fiber, 4> fibers_{};
  Warp warp_;
};

TEST(Warp, AnOperationEndsWhenItsLastLaneComes) {
  for (const auto& [operation, expected] :
       {std::pair{Operation::Ballot, Values{0b1101, 0b1101, 0b1101, 0b1101}},
        {Operation::FirstLane, {7, 7, 7, 7}},
        {Operation::Shuffle, {0, 9, 7, 7}},
        {Operation::Match, {0b1001, 0b0010, 0b0100, 0b1001}}}) {
    Lanes lanes;
    EXPECT_EQ(lanes.arrive(3, operation, kAll, 7, 0), 0);
    EXPECT_EQ(lanes.arrive(0, operation, kAll, 7, 1), 0);
    EXPECT_EQ(lanes.arrive(2, operation, kAll, 9, 3), 0);
    EXPECT_EQ(lanes.arrive(1, operation, kAll, 0, 2), kAll);
    EXPECT_EQ(lanes.results(), expected);
  }
}

TEST(Warp, GroupsWithDifferentMasksGoOnApart) {
  Lanes lanes;
  EXPECT_EQ(lanes.arrive(0, Operation::Ballot, 0b0101, 1), 0);
  EXPECT_EQ(lanes.arrive(1, Operation::Ballot, 0b1010, 1), 0);
  EXPECT_EQ(lanes.arrive(3, Operation::Ballot, 0b1010, 1), 0b1010);
  EXPECT_EQ(lanes.arrive(2, Operation::Ballot, 0b0101, 0), 0b0101);
  EXPECT_EQ(lanes.results(), (Values{0b0001, 0b1010, 0b0001, 0b1010}));
}

TEST(Warp, DifferentOperationsDoNotMeet) {
  Lanes lanes;
  EXPECT_EQ(lanes.arrive(0, Operation::Ballot, 0b11, 1), 0);
  EXPECT_EQ(lanes.arrive(1, Operation::Match, 0b11, 1), 0);
}

TEST(Warp, NoLaneWaitsForOneThatHasExitedOrDoesNotExist) {
  Lanes lanes;
  EXPECT_EQ(lanes.arrive(0, Operation::Ballot, 0xF3, 1), 0);
  EXPECT_EQ(lanes.become(1, State::Exited), 0b0001);
  EXPECT_EQ(lanes.results()[0], 0b0001);
}

TEST(Warp, AShuffleFromOutsideTheGroupGivesZeroInLockstepAndPoisonOtherwise) {
  for (bool lockstep : {false, true}) {
    Lanes lanes(lockstep);
    EXPECT_EQ(lanes.arrive(0, Operation::Shuffle, 0b0001, 5, 2), 0b0001);
    EXPECT_EQ(lanes.results()[0], lockstep ? 0 : 0xDBDB'DBDB'DBDB'DBDB);
  }
}

TEST(Warp, TheGroupThatIsFurthestBehindGoesFirstAndCanCatchUp) {
  Lanes lanes;
  EXPECT_EQ(lanes.converge(0, 20), 0);
  EXPECT_EQ(lanes.converge(1, 10), 0);
  EXPECT_EQ(lanes.converge(2, 10), 0);
  EXPECT_EQ(lanes.become(3, State::AtBarrier), 0b0110);
  EXPECT_EQ(lanes.results(), (Values{0, 0b0110, 0b0110, 0}));
  EXPECT_EQ(lanes.converge(1, 20), 0);
  EXPECT_EQ(lanes.converge(2, 20), 0b0111);
}

TEST(Warp, OnlyLockstepWaitsForAPausedLaneAndOnlyIfItIsBehind) {
  for (bool lockstep : {false, true}) {
    for (std::uint32_t paused_at : {10, 30}) {
      Lanes lanes(lockstep);
      lanes.become(2, State::Exited);
      lanes.become(3, State::Exited);
      lanes.become(1, State::Paused, paused_at);
      EXPECT_EQ(lanes.converge(0, 20), lockstep && paused_at == 10 ? 0 : 0b0001);
    }
  }
}

} // namespace
} // namespace offcheck::testing
