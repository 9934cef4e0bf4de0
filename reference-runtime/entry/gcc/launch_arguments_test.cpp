#include "entry/gcc/launch_arguments.h"

#include <gtest/gtest.h>

namespace offcheck::gcc {
namespace {

constexpr std::intptr_t kTeams = 1 << 8, kThreads = 2 << 8, kUnknown = 0x7e << 8, kFollows = 1 << 7;
constexpr std::intptr_t kNvidia = 5;

constexpr std::intptr_t inline_value(std::intptr_t value) {
  return value * 65536;
}

using Counts = std::pair<std::uint32_t, std::uint32_t>;

Counts decode(std::vector<std::intptr_t> words) {
  std::vector<void*> list(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index)
    list[index] = pointer_to(words[index]);
  const GridRequest grid = decode_launch_arguments(list.data());
  return {grid.teams[0], grid.threads[0]};
}

TEST(GccLaunchArguments, NoneLeavesTheChoiceToTheDevice) {
  EXPECT_EQ(decode({}), Counts(0, 0));
  EXPECT_EQ(decode_launch_arguments(nullptr).teams[0], 0U);
}

TEST(GccLaunchArguments, ValuesAreInlineOrInTheNextWord) {
  EXPECT_EQ(decode({kTeams | inline_value(7), kThreads | inline_value(32)}), Counts(7, 32));
  EXPECT_EQ(decode({kThreads | kFollows, 96, kTeams | kFollows, 100000}), Counts(100000, 96));
  EXPECT_EQ(decode({kTeams | kFollows, 3, kThreads | inline_value(4)}), Counts(3, 4));
}

TEST(GccLaunchArguments, AFollowingZeroDoesNotEndTheList) {
  EXPECT_EQ(decode({kTeams | kFollows, 0, kThreads | inline_value(4)}), Counts(0, 4));
}

TEST(GccLaunchArguments, WordsForAnotherKindOfDeviceAreSkippedWithTheirValues) {
  EXPECT_EQ(decode({kTeams | inline_value(2), kNvidia | kTeams | inline_value(9),
                    kNvidia | kThreads | kFollows, kTeams | inline_value(9)}),
            Counts(2, 0));
}

TEST(GccLaunchArguments, UnknownIdsAreSkippedWithTheirValues) {
  EXPECT_EQ(decode({kUnknown | inline_value(9), kUnknown | kFollows, kTeams | inline_value(9),
                    kUnknown | kFollows, 0, kThreads | inline_value(5)}),
            Counts(0, 5));
}

TEST(GccLaunchArguments, AValueThatOnlyTheRegionKnowsIsNoRequest) {
  EXPECT_EQ(decode({kTeams | inline_value(-1), kThreads | kFollows, -1}), Counts(0, 0));
}

TEST(GccLaunchArguments, AHugeValueDoesNotWrapRound) {
  EXPECT_EQ(decode({kThreads | kFollows, (std::intptr_t{1} << 32) + 1}), Counts(0, INT32_MAX));
}

} // namespace
} // namespace offcheck::gcc
