#include "common/static_schedule.h"

#include <cstdint>
#include <gtest/gtest.h>
#include <limits>
#include <map>

namespace offcheck::device {
namespace {

/// Checks that the members' runs tile the loop, and that they are dealt as the schedule says.
template <typename Index>
void check_schedule(Index iterations, Index chunk, Index members) {
  SCOPED_TRACE(::testing::Message() << iterations << " by " << chunk << " among " << members);
  struct Run {
    Index length, member;
  };
  std::map<Index, Run> runs;
  for (Index member = 0; member < members; ++member)
    for_each_chunk(iterations, chunk, Member<Index>{member, members}, [&](Index first, Index size) {
      ASSERT_TRUE(runs.emplace(first, Run{size, member}).second);
    });

  Index done = 0, dealt = 0;
  for (const auto& [first, run] : runs) {
    const Index wanted = chunk != 0 ? std::min<Index>(chunk, iterations - done)
                                    : iterations / members + (dealt < iterations % members);
    ASSERT_TRUE(first == done && run.length == wanted && wanted != 0) << "at " << first;
    ASSERT_EQ(run.member, dealt++ % members);
    done += run.length;
  }
  ASSERT_EQ(done, iterations);
}

template <typename Index>
void check_extremes() {
  const Index most = std::numeric_limits<Index>::max();
  for (Index iterations : {most, most - 1, most / 2 + 1})
    for (Index chunk : {Index{0}, most, most - 1, most / 2, most / 2 + 1, most / 7})
      for (Index members : {1, 2, 3, 16})
        check_schedule(iterations, chunk, members);

  // The step from this member's first chunk to its next would wrap round.
  int runs = 0;
  for_each_chunk(most, Index{1}, Member<Index>{most - 1, most}, [&](Index first, Index length) {
    ASSERT_TRUE(++runs == 1 && first == most - 1 && length == 1);
  });
  EXPECT_EQ(runs, 1);
}

TEST(StaticSchedule, GivesEachIterationToOneMember) {
  for (std::uint32_t iterations = 0; iterations <= 20; ++iterations)
    for (std::uint32_t chunk : {0, 1, 2, 3, 7, 21})
      for (std::uint32_t members : {1, 2, 3, 8, 25})
        check_schedule(iterations, chunk, members);
}

TEST(StaticSchedule, NeverOverflows) {
  check_extremes<std::uint32_t>();
  check_extremes<std::uint64_t>();
}

} // namespace
} // namespace offcheck::device
