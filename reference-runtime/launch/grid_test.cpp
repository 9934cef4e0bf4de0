#include "launch/grid.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using Mode = abi::ExecutionMode;
using Sizes = std::array<std::uint32_t, 3>;

GpuKernelTraits kernel(Mode mode, std::uint32_t warp = 32, std::uint32_t bound = 1024) {
  return {warp, bound, {.blocks = 16, .threads = 128}, mode};
}

/// The threads of a block, and the limit in the launch environment.
std::pair<int, int> threads_for(const GpuKernelTraits& traits, std::uint32_t wanted) {
  const GridChoice choice = choose_grid(traits, {.threads = {wanted}});
  return {choice.grid.threads[0], choice.thread_limit};
}

std::uint32_t teams_for(const GpuKernelTraits& traits, std::uint64_t trip_count) {
  return choose_grid(traits, {.trip_count = trip_count}).grid.teams[0];
}

TEST(ChooseGrid, AnOpenRequestGetsTheDefaultsInOneDimension) {
  const GridRequest grid = choose_grid(kernel(Mode::Spmd), {.dynamic_memory = 24}).grid;
  EXPECT_EQ(grid.teams, (Sizes{16, 1, 1}));
  EXPECT_EQ(grid.threads, (Sizes{128, 1, 1}));
  EXPECT_EQ(grid.dynamic_memory, 24);
}

TEST(ChooseGrid, AKernelOnAllThreadsGetsWhatItAsksForUpToItsBound) {
  for (Mode mode : {Mode::Spmd, Mode::Converted}) {
    EXPECT_EQ(threads_for(kernel(mode), 33), std::pair(33, 0));
    EXPECT_EQ(threads_for(kernel(mode), 5000), std::pair(1024, 0));
    EXPECT_EQ(threads_for(kernel(mode, 32, 48), 0), std::pair(48, 0));
  }
}

TEST(ChooseGrid, AGenericKernelGetsAWarpMoreForItsMainThread) {
  EXPECT_EQ(threads_for(kernel(Mode::Generic), 64), std::pair(96, 0));
  EXPECT_EQ(threads_for(kernel(Mode::Generic), 33), std::pair(96, 33));
  EXPECT_EQ(threads_for(kernel(Mode::Generic, 64), 33), std::pair(128, 33));
  EXPECT_EQ(threads_for(kernel(Mode::Generic), 1), std::pair(64, 1));
}

TEST(ChooseGrid, TheMainThreadsWarpComesOutOfTheBound) {
  EXPECT_EQ(threads_for(kernel(Mode::Generic), 1024), std::pair(1024, 0));
  EXPECT_EQ(threads_for(kernel(Mode::Generic, 32, 100), 100), std::pair(96, 0));
  EXPECT_EQ(threads_for(kernel(Mode::Generic, 32, 63), 63), std::pair(1, 0));
}

TEST(ChooseGrid, AShortLoopGetsNoIdleBlocks) {
  EXPECT_EQ(teams_for(kernel(Mode::Spmd), 128), 1);
  EXPECT_EQ(teams_for(kernel(Mode::Spmd), 129), 2);
  EXPECT_EQ(teams_for(kernel(Mode::Generic), 5), 5);
  EXPECT_EQ(teams_for(kernel(Mode::Converted), 5), 5);
}

TEST(ChooseGrid, ALongLoopReusesBlocksUnlessToldNotTo) {
  GpuKernelTraits traits = kernel(Mode::Spmd);
  EXPECT_EQ(teams_for(traits, 128'000), 16);
  traits.defaults.reuse_blocks = false;
  EXPECT_EQ(teams_for(traits, 128'000), 1000);
  EXPECT_EQ(teams_for(traits, UINT64_MAX), INT32_MAX);
}

TEST(ChooseGrid, TheEnvironmentLimitsWhatNoClauseSets) {
  GpuKernelTraits traits = kernel(Mode::Spmd);
  traits.defaults = grid_defaults({.teams = 3, .team_threads = 10, .reuse_blocks = false}, 16, 128);
  EXPECT_EQ(teams_for(traits, 128'000), 3);
  EXPECT_EQ(threads_for(traits, 0), std::pair(10, 0));
  const GridRequest grid = choose_grid(traits, {{50}, {20}, 1}).grid;
  EXPECT_EQ(grid.teams[0], 50);
  EXPECT_EQ(grid.threads[0], 20);
}

TEST(ChooseGrid, AKernelsEnvironmentCanOnlyLowerItsBound) {
  for (auto [given, expected] : {std::pair{-1, 256}, {0, 256}, {48, 48}, {512, 256}}) {
    GpuKernelTraits traits = kernel(Mode::Bare, 32, 256);
    traits.apply({0, 0, Mode::Spmd, 1, given, 0, 0, 0, 0});
    EXPECT_EQ(threads_for(traits, 1024).first, expected);
  }
}

TEST(ChooseGrid, ABareGridIsExactWithOneForEachZero) {
  const GridRequest grid = choose_grid(kernel(Mode::Bare), {{2, 0, 65535}, {0, 32, 32}}).grid;
  EXPECT_EQ(grid.teams, (Sizes{2, 1, 65535}));
  EXPECT_EQ(grid.threads, (Sizes{1, 32, 32}));
}

TEST(ChooseGrid, RefusesABareGridThatIsTooLarge) {
  auto error_for = [](Sizes teams, Sizes threads) {
    return error_from([&] { choose_grid(kernel(Mode::Bare), {teams, threads}); });
  };
  EXPECT_EQ(error_for({1, 65536, 1}, {}),
            "a grid cannot have 65536 blocks along y; the most is 65535");
  EXPECT_EQ(error_for({1U << 31}, {}),
            "a grid cannot have 2147483648 blocks along x; the most is 2147483647");
  EXPECT_EQ(error_for({}, {5, 5, 41}),
            "a block of this kernel cannot have 1025 threads; the most is 1024");
  EXPECT_EQ(error_for({}, {1U << 31, 1U << 31, 4}),
            "a block of this kernel cannot have 4294967295 threads; the most is 1024");
}

} // namespace
} // namespace offcheck::testing
