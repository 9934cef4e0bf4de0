#include "base/error.h"
#include "commands/commands.h"
#include "process/tree.h"
#include "steps/steps.h"

#include <csignal>
#include <unistd.h>

namespace offcheck {

int step_command(const Words& arguments) {
  signal_when_orphaned(getppid(), SIGTERM);
  const std::string& kind = arguments.at(0);
  const Attempt attempt(arguments.at(1));
  if (kind == "finish")
    return finish_step(attempt);
  const Words rest(arguments.begin() + 2, arguments.end());
  const bool runs = kind.starts_with("run");
  try {
    return runs ? run_step(attempt, kind, rest) : build_step(attempt, kind, rest);
  } catch (const Error& error) {
    return attempt.refuse(kind, runs ? Outcome::Fail : Outcome::BuildFail, error.what());
  }
}

} // namespace offcheck
