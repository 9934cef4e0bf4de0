#include "results/verdict.h"

#include <gmock/gmock.h>

namespace offcheck {
namespace {

using enum Outcome;

std::string verdict(const std::vector<Outcome>& observed, const std::vector<Outcome>& expected) {
  std::vector<AttemptRecord> attempts(observed.size());
  for (size_t i = 0; i < observed.size(); ++i)
    attempts[i].outcome = observed[i];
  return name_of(judge(attempts, expected.empty()
                                     ? std::nullopt
                                     : std::optional(Expectation{expected, {}, {}, {}})));
}

TEST(Verdict, WithoutAnExpectationOnlyAPassIsGood) {
  EXPECT_EQ(verdict({Pass}, {}), "pass");
  EXPECT_EQ(verdict({Unsupported}, {}), "unsupported");
  for (Outcome outcome : {Fail, Crash, Timeout, BuildFail, BuildTimeout, NotOffloaded})
    EXPECT_EQ(verdict({outcome}, {}), "failure");
}

TEST(Verdict, AnExpectationExcusesOnlyWhatItLists) {
  EXPECT_EQ(verdict({Crash}, {Fail, Crash}), "expected-failure");
  EXPECT_EQ(verdict({Timeout}, {Fail, Crash}), "failure");
  EXPECT_EQ(verdict({Pass}, {Fail}), "unexpected-pass");
  EXPECT_EQ(verdict({Pass}, {Fail, Pass}), "pass");
  EXPECT_EQ(verdict({Unsupported}, {Fail}), "unsupported");
}

TEST(Verdict, ARetryNeverHidesTheFirstAttempt) {
  EXPECT_EQ(verdict({Crash, Pass}, {}), "flaky");
  EXPECT_EQ(verdict({Timeout, Fail}, {Fail}), "flaky");
  EXPECT_EQ(verdict({Crash, Fail}, {}), "failure");
  EXPECT_EQ(verdict({Crash, Unsupported}, {}), "failure");
}

} // namespace
} // namespace offcheck
