#include "base/error.h"
#include "base/hash.h"
#include "base/stopwatch.h"
#include "pack/packed_steps.h"
#include "results/journal.h"
#include "results/verdict.h"
#include "steps/products.h"
#include "steps/rules.h"
#include "steps/steps.h"
#include "toolchain/language.h"

#include <nlohmann/json.hpp>
#include <unistd.h>

namespace offcheck {

static ScriptResult script_result(const std::string& name) {
  static const std::map<std::string, ScriptResult> results = {
      {"passed", ScriptResult::Passed},
      {"failed", ScriptResult::Failed},
      {"timed-out", ScriptResult::TimedOut},
      {"unsupported", ScriptResult::Unsupported},
      {"malformed", ScriptResult::Malformed}};
  return results.at(name);
}

static TestRecord describe_test(const Attempt& attempt, const Annotations& annotations) {
  const Settings& settings = attempt.settings;
  TestRecord test;
  test.id = attempt.id;
  test.suite = settings.suite;
  test.configuration = settings.configuration.name();
  test.source = attempt.source;
  test.source_hash = hash_file(attempt.source);
  test.settings_hash = settings.hash;
  test.language = language_of(attempt.source);
  test.openmp = openmp_version_for(settings.configuration, annotations.openmp);
  test.fallback = annotations.fallback;
  test.covers = annotations.covers;
  return test;
}

static ScriptResult build_and_run(const Attempt& attempt) {
  const bool passed = take_step(attempt, "build", {}) == 0 &&
                      (!attempt.settings.record_to.empty() || take_step(attempt, "run", {}) == 0);
  return passed ? ScriptResult::Passed : ScriptResult::Failed;
}

static int reply_without_verdict(bool again, const std::string& detail) {
  write_all(STDOUT_FILENO, to_text({{"again", again}, {"detail", detail}}));
  return kAsExpected;
}

// The journal only tells `pack` that the test is stored, and whether a build failed.
static int finish_packing(const Attempt& attempt, const Json& account, TestRecord test) {
  if (account.at("is_last")) {
    Outcome& outcome = test.attempts.emplace_back().outcome;
    for (const RecordedCommand& command : finish_recording(attempt, account).commands)
      for (const StepRecord& step : command.steps)
        if (step.outcome == Outcome::BuildFail || step.outcome == Outcome::BuildTimeout)
          outcome = step.outcome;
    append_to_journal(attempt.settings.journal, test);
  }
  return reply_without_verdict(!account.at("is_last"), {});
}

int finish_step(const Attempt& attempt) {
  const Stopwatch stopwatch;
  const Settings& settings = attempt.settings;
  const Json account = try_parse_json(read_all(STDIN_FILENO).value_or(""));
  ScriptFacts script{script_result(account.at("result")), account.at("message")};
  Annotations annotations;
  try {
    annotations = attempt.annotations();
  } catch (const Error& error) {
    script = {ScriptResult::Malformed, error.what()};
  }
  if (!attempt.has_script && script.result == ScriptResult::Passed)
    script.result = build_and_run(attempt);
  if (const std::optional<std::string> reason = attempt.why_void())
    return reply_without_verdict(reason->empty(), *reason);
  if (!settings.record_to.empty())
    return finish_packing(attempt, account, describe_test(attempt, annotations));
  script.may_fall_back = !annotations.fallback.empty();
  script.ran_unwitnessed = account.at("runs_directly") && Products(attempt).has_target_region();

  AttemptRecord current;
  current.steps = attempt.steps();
  const Finding finding = assess_attempt(script, current.steps);
  current.outcome = finding.outcome;
  current.detail = finding.detail;
  current.seconds = account.at("seconds").get<double>() + stopwatch.seconds();
  if (attempt.has_script && finding.outcome != Outcome::Pass)
    current.log = capped_for_record(account.at("log").get<std::string>());

  TestRecord test = describe_test(attempt, annotations);
  test.xfail = account.at("xfail") && script.result != ScriptResult::Malformed;
  test.attempts = attempt.earlier_attempts();
  test.attempts.push_back(current);
  const Verdict verdict = judge(test.attempts, expectation_for(test, settings.expectations));
  const int retries = std::max(settings.limits.retries, account.at("allowed_retries").get<int>());
  const bool again = verdict == Verdict::Failure && std::ssize(test.attempts) <= retries;
  if (again)
    attempt.record(current);
  else if (!settings.journal.empty())
    append_to_journal(settings.journal, test);

  Json reply;
  reply["again"] = again;
  reply["verdict"] = name_of(verdict);
  reply["outcome"] = finding.outcome;
  reply["detail"] = finding.detail;
  reply["log"] = attempt.has_script || current.steps.empty()
                     ? current.log
                     : current.steps.back().output + current.steps.back().errors;
  write_all(STDOUT_FILENO, to_text(reply));
  return kAsExpected;
}

} // namespace offcheck
