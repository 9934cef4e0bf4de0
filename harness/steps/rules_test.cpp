#include "steps/rules.h"

#include <gmock/gmock.h>

namespace offcheck {
namespace {

const Status kSuccess{0, {}, false};
const Status kError{1, {}, false};
const Status kAborted{{}, 6, false};
const Status kOutOfTime{{}, {}, true};

const OffloadRecord kLaunched{true, 1, 0, {"libomptarget.so"}};
const OffloadRecord kFellBack{true, 0, 1, {"libomptarget.so"}};
const OffloadRecord kNeverTried{true, 0, 0, {"libomptarget.so"}};
const OffloadRecord kUnseen{true, 0, 0, {}};
const OffloadRecord kNoRegion{};

RunFacts run(const Status& status, const OffloadRecord& offload, bool expects_abort = false) {
  RunFacts facts;
  facts.status = status;
  facts.offload = offload;
  facts.expects_abort = expects_abort;
  return facts;
}

std::string outcome(const RunFacts& facts) {
  return name_of(assess_run(facts).outcome);
}

TEST(RunRules, APassNeedsALaunchWhereThereIsARegion) {
  EXPECT_EQ(outcome(run(kSuccess, kLaunched)), "pass");
  EXPECT_EQ(outcome(run(kSuccess, kNoRegion)), "pass");
  for (const OffloadRecord& offload : {kFellBack, kNeverTried, kUnseen}) {
    RunFacts facts = run(kSuccess, offload);
    EXPECT_EQ(outcome(facts), "not-offloaded");
    facts.may_fall_back = true;
    EXPECT_EQ(outcome(facts), "pass");
  }
}

TEST(RunRules, AFailureIsPutDownToTheHostOnlyIfTheRegionRanThere) {
  EXPECT_EQ(outcome(run(kError, kLaunched)), "fail");
  EXPECT_EQ(outcome(run(kError, kNeverTried)), "fail");
  EXPECT_EQ(outcome(run(kAborted, kNeverTried)), "crash");
  EXPECT_EQ(outcome(run(kError, kFellBack)), "not-offloaded");
  EXPECT_EQ(outcome(run(kError, kUnseen)), "not-offloaded");
  EXPECT_EQ(outcome(run(kOutOfTime, kFellBack)), "timeout");
}

TEST(RunRules, ARequiredAbortNeedsALaunchToo) {
  EXPECT_EQ(outcome(run(kAborted, kLaunched, true)), "pass");
  EXPECT_EQ(outcome(run(kError, kLaunched, true)), "pass");
  EXPECT_EQ(outcome(run(kSuccess, kLaunched, true)), "fail");
  EXPECT_EQ(outcome(run(kOutOfTime, kLaunched, true)), "timeout");
  EXPECT_EQ(outcome(run(kAborted, kNeverTried, true)), "not-offloaded");
  RunFacts unloadable = run({127, {}, false}, kNoRegion, true);
  unloadable.started = false;
  EXPECT_EQ(outcome(unloadable), "fail");
}

TEST(RunRules, AnotherRuntimeIsNeverAPass) {
  RunFacts facts = run(kSuccess, kLaunched);
  facts.may_fall_back = true;
  facts.foreign_runtime = "/other/libomptarget.so";
  EXPECT_EQ(outcome(facts), "not-offloaded");
}

TEST(BuildRules, OnlyAReportedErrorIsARejection) {
  EXPECT_EQ(assess_build({kError, true, true}).outcome, Outcome::Pass);
  EXPECT_EQ(assess_build({kError, false, true}).outcome, Outcome::BuildFail);
  EXPECT_EQ(assess_build({kOutOfTime, false, true}).outcome, Outcome::BuildTimeout);
  EXPECT_EQ(assess_build({kSuccess, false, true}).outcome, Outcome::Fail);
  EXPECT_EQ(assess_build({kError, true, false}).outcome, Outcome::BuildFail);
}

Outcome attempt(ScriptResult result, const std::vector<Outcome>& outcomes,
                const OffloadRecord& offload = kLaunched) {
  std::vector<StepRecord> steps(outcomes.size());
  for (size_t i = 0; i < steps.size(); ++i) {
    steps[i].outcome = outcomes[i];
    steps[i].offload = offload;
  }
  return assess_attempt({result, {}}, steps).outcome;
}

TEST(AttemptRules, AScriptMayNegateAFailureButNotALackOfEvidence) {
  EXPECT_EQ(attempt(ScriptResult::Passed, {Outcome::Fail}), Outcome::Pass);
  EXPECT_EQ(attempt(ScriptResult::Passed, {Outcome::Fail}, kNeverTried), Outcome::NotOffloaded);
  EXPECT_EQ(attempt(ScriptResult::Passed, {Outcome::Timeout}), Outcome::Timeout);
}

TEST(AttemptRules, AFailedScriptTakesItsLastStepsOutcome) {
  EXPECT_EQ(attempt(ScriptResult::Failed, {Outcome::Pass, Outcome::Crash}), Outcome::Crash);
  EXPECT_EQ(attempt(ScriptResult::Failed, {Outcome::Crash, Outcome::Pass}), Outcome::Fail);
  EXPECT_EQ(attempt(ScriptResult::Failed, {}), Outcome::Fail);
}

} // namespace
} // namespace offcheck
