#include "blame/rules.h"
#include "steps/rules.h"

#include <gtest/gtest.h>

namespace offcheck {
namespace {

using enum Evidence::Kind;

Evidence passing(Evidence::Kind kind) {
  return {kind, "there", Outcome::Pass, ""};
}
Evidence failing(Evidence::Kind kind) {
  return {kind, "elsewhere", Outcome::Fail, ""};
}

TEST(Blame, GoesToARuntimeIfTheSameBinaryPassesOnTheReference) {
  const Blame blame =
      decide(Stage::Run, false, {failing(Again), passing(OtherRuntime), passing(OtherToolchain)});
  EXPECT_EQ(blame.culprit, Culprit::Runtime);
  EXPECT_EQ(blame.reason, "the same binary passes on there");
  EXPECT_EQ(blame.evidence.size(), 3);
}

TEST(Blame, GoesToTheReferenceRuntimeToo) {
  EXPECT_EQ(decide(Stage::Run, true, {passing(OtherRuntime), failing(OtherToolchain)}).culprit,
            Culprit::Runtime);
}

TEST(Blame, GoesToTheCompilerIfOnlyAnotherToolchainHelps) {
  for (bool on_reference : {false, true}) {
    const Blame blame =
        decide(Stage::Run, on_reference,
               {failing(OtherRuntime), failing(OtherToolchain), passing(OtherToolchain)});
    EXPECT_EQ(blame.culprit, Culprit::Compiler);
    EXPECT_EQ(blame.reason, "the same source passes with there");
  }
}

TEST(Blame, IsUndeterminedIfBothHelpOrNeither) {
  EXPECT_EQ(decide(Stage::Run, true, {passing(OtherRuntime), passing(OtherToolchain)}).culprit,
            Culprit::Undetermined);
  EXPECT_EQ(decide(Stage::Run, false, {failing(OtherRuntime), failing(OtherToolchain)}).culprit,
            Culprit::Undetermined);
  EXPECT_EQ(decide(Stage::Build, true, {}).culprit, Culprit::Undetermined);
}

TEST(Blame, IsUndeterminedForAFailureThatDoesNotRepeat) {
  EXPECT_EQ(decide(Stage::Run, false, {passing(Again), passing(OtherRuntime)}).culprit,
            Culprit::Undetermined);
}

TEST(Blame, UsesTheHostDeviceOnlyIfTheFailureShowsThere) {
  EXPECT_EQ(decide(Stage::Run, true, {failing(OnHost), passing(OtherToolchainOnHost)}).culprit,
            Culprit::Compiler);
  EXPECT_EQ(decide(Stage::Run, true, {passing(OnHost), passing(OtherToolchainOnHost)}).culprit,
            Culprit::Undetermined);
}

TEST(Blame, NeedsNoEvidenceAgainstACompilerThatBreaksDown) {
  EXPECT_EQ(decide(Stage::CompilerBrokeDown, true, {}).culprit, Culprit::Compiler);
}

TEST(Stage, IsThatOfTheStepThatFailed) {
  const auto stage = [](const Finding& build, bool ran) {
    AttemptRecord attempt;
    attempt.outcome = build.outcome == Outcome::Pass ? Outcome::Fail : build.outcome;
    if (ran)
      attempt.steps.emplace_back().offload.emplace();
    StepRecord& step = attempt.steps.emplace_back();
    step.outcome = build.outcome;
    step.detail = build.detail;
    return stage_of(attempt);
  };
  const Status succeeded{0, {}}, failed{1, {}};
  EXPECT_EQ(stage(assess_build({failed, false, false, 1}), false), Stage::CompilerBrokeDown);
  EXPECT_EQ(stage(assess_build({failed, true, false, 1}), false), Stage::Build);
  EXPECT_EQ(stage(assess_build({succeeded, false, true, 1}), true), Stage::Build);
  EXPECT_EQ(stage({}, false), Stage::Build);
  EXPECT_EQ(stage({}, true), Stage::Run);
}

} // namespace
} // namespace offcheck
