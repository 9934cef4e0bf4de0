#include "base/error.h"
#include "gpus/turn.h"
#include "offload/witness.h"
#include "pack/packed_steps.h"
#include "process/heap_watch.h"
#include "process/signals.h"
#include "steps/notices.h"
#include "steps/products.h"
#include "steps/rules.h"
#include "steps/steps.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

namespace offcheck {
namespace {

// The variables that the test has set with `env`, of those that offcheck would set.
Environment own_settings(const Settings& settings, const Environment& environment) {
  Environment own;
  for (const auto& [name, ambient] : settings.ambient)
    if (!is_loader_list(name) && value_of(environment, name) != ambient)
      own[name] = value_of(environment, name);
  return own;
}

// The script sees the program's own exit status, unless that would hide a failure.
int exit_status_for(const Finding& finding, const RunFacts& facts) {
  if (finding.outcome == Outcome::Pass)
    return kAsExpected;
  if (facts.expects_abort || facts.status.succeeded())
    return kFailed;
  // So that `not --crash` works. lit would take SIGINT for the user's.
  if (facts.status.signal && *facts.status.signal != SIGINT) {
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    die_by(*facts.status.signal);
  }
  return facts.status.exit_status.value_or(kFailed);
}

// Returns what the step's detail should add.
std::string report_survivors(const Attempt& attempt, const Ending& ending) {
  std::string remark;
  for (int process : ending.left_behind) {
    post_notice(attempt.settings.shared, Notice::Event,
                fmt::format("process {} of {} could not be killed, and is left behind", process,
                            attempt.id));
    remark += fmt::format("; process {} could not be killed", process);
  }
  return remark;
}

} // namespace

int run_step(const Attempt& attempt, const std::string& kind, const Words& arguments) {
  const Settings& settings = attempt.settings;
  const Configuration& configuration = settings.configuration;
  const Products products(attempt);
  if (products.program().empty())
    return attempt.refuse(kind, Outcome::Fail, fmt::format("%{} comes before any %build", kind));

  RunFacts facts;
  facts.expects_abort = kind == "run-aborts";
  facts.may_fall_back = !attempt.annotations().fallback.empty();
  facts.skip_status = settings.limits.skip_status;
  facts.time_limit = settings.limits.timeout;

  Command command{.arguments = {products.program()},
                  .streams = facts.expects_abort ? Streams::Merged : own_streams(),
                  .time_limit = facts.time_limit};
  append(command.arguments, arguments);
  const Environment own = own_settings(settings, command.environment);
  for (const auto& [name, value] : own)
    if (configuration.user_environment.contains(name) &&
        configuration.user_environment.at(name) != value)
      return attempt.refuse(
          kind, Outcome::Unsupported,
          fmt::format("the test sets {}={}, and --env gives it another value", name, value));
  command.environment["OFFCHECK_POISON"] = "1";
  command.environment = program_environment(configuration, command.environment);
  apply_settings(command.environment, own);
  const fs::path ledger = attempt.folder / fmt::format("ledger-{}", getpid());
  summon_witness(command.environment, ledger);
  watch_heap_if_checking(command.environment);

  GpuTurn turn(attempt);
  if (!turn.begin(command.environment, own))
    return kFailed;
  Ending ending = supervise(command);
  if (!settings.replay_from.empty())
    relocate_output(attempt, ending);
  const Testimony testimony = read_testimony(ledger);
  facts.status = ending.status;
  facts.started = testimony.started;
  facts.offload = {testimony.launches + testimony.fallbacks > 0 || products.has_target_region(),
                   testimony.launches,
                   testimony.fallbacks,
                   testimony.runtimes,
                   testimony.stand_in,
                   turn.gpus()};
  for (const std::string& loaded : testimony.runtimes)
    if (!belongs_to(loaded, configuration.runtime))
      facts.foreign_runtime = loaded;

  const Finding finding = assess_run(facts);
  StepRecord step;
  step.kind = kind;
  step.command = command.arguments;
  step.outcome = finding.outcome;
  std::string remarks = report_survivors(attempt, ending);
  remarks += turn.end(ending.status, finding.outcome == Outcome::Pass);
  step.detail = finding.detail.empty() ? "" : finding.detail + remarks;
  step.offload = facts.offload;
  attempt.conclude(step, ending);
  if (!attempt.has_script)
    return finding.outcome == Outcome::Pass ? kAsExpected : kFailed;
  return exit_status_for(finding, facts);
}

} // namespace offcheck
