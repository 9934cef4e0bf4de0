#include "devices/virtual/arena.h"
#include "devices/virtual/reachable_memory.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

TEST(Arena, HandsOutWholeGranulesInsideItsRange) {
  Arena arena;
  const Address begin = arena.range().begin;
  EXPECT_EQ(arena.allocate(0), begin);
  EXPECT_EQ(arena.allocate(257), begin + 256);
  EXPECT_EQ(arena.allocate(1), begin + 768);
}

TEST(Arena, RefusesWhatDoesNotFit) {
  Arena arena;
  EXPECT_EQ(arena.allocate(SIZE_MAX), 0);
  EXPECT_EQ(arena.allocate(arena.range().size), arena.range().begin);
  EXPECT_EQ(arena.allocate(1), 0);
}

TEST(Arena, ReleasesOnlyTheStartOfAnAllocationAndOnlyOnce) {
  Arena arena;
  const Address address = arena.allocate(1000);
  EXPECT_FALSE(arena.release(address + 256));
  EXPECT_TRUE(arena.release(address));
  EXPECT_FALSE(arena.release(address));
}

TEST(Arena, UsesTheSmallestGapThatFits) {
  Arena arena;
  const Address large = arena.allocate(1024);
  arena.allocate(1);
  const Address small = arena.allocate(512);
  arena.allocate(1);
  arena.release(large);
  arena.release(small);
  EXPECT_EQ(arena.allocate(300), small);
  EXPECT_EQ(arena.allocate(300), large);
}

TEST(Arena, JoinsGapsInWhateverOrderTheyAppear) {
  Arena arena;
  std::array order = {0, 1, 2, 3};
  do {
    const std::array addresses = {arena.allocate(1), arena.allocate(600), arena.allocate(256),
                                  arena.allocate(5000)};
    for (int index : order)
      arena.release(addresses[index]);
    ASSERT_TRUE(arena.release(arena.allocate(arena.range().size)));
  } while (std::ranges::next_permutation(order).found);
}

TEST(Arena, GivingPagesBackSparesTheNeighbours) {
  Arena arena;
  const Address before = arena.allocate(1), large = arena.allocate(40 << 20),
                after = arena.allocate(1);
  store(before + 252, 11);
  store(after, 22);
  store(large + 8192, 33);
  Arena::discard_if_large({large, 40 << 20});
  EXPECT_EQ(load<int>(large + 8192), 0);
  EXPECT_EQ(load<int>(before + 252), 11);
  EXPECT_EQ(load<int>(after), 22);
}

TEST(ReachableMemory, HoldsOnlyWhatLiesWhollyInARange) {
  ReachableMemory memory;
  EXPECT_FALSE(memory.holds(100, 1));
  memory.add({100, 20});
  EXPECT_TRUE(memory.holds(100, 20));
  EXPECT_TRUE(memory.holds(119, 1));
  EXPECT_FALSE(memory.holds(99, 2));
  EXPECT_FALSE(memory.holds(119, 2));
  EXPECT_FALSE(memory.holds(110, UINT64_MAX));
}

TEST(ReachableMemory, ARangeInsideAnotherHidesNoneOfIt) {
  ReachableMemory memory;
  memory.add({100, 100});
  memory.add({120, 10});
  EXPECT_TRUE(memory.holds(150, 4));
  EXPECT_TRUE(memory.remove(100));
  EXPECT_FALSE(memory.holds(150, 4));
  EXPECT_TRUE(memory.holds(120, 4));
}

TEST(ReachableMemory, ARangeAddedTwiceIsRemovedTwice) {
  ReachableMemory memory;
  memory.add({100, 20});
  memory.add({100, 20});
  EXPECT_FALSE(memory.remove(101));
  EXPECT_TRUE(memory.remove(100));
  EXPECT_TRUE(memory.holds(100, 20));
  EXPECT_TRUE(memory.remove(100));
  EXPECT_FALSE(memory.holds(100, 20));
}

} // namespace
} // namespace offcheck::testing
