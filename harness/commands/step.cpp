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
  return take_step(attempt, kind, Words(arguments.begin() + 2, arguments.end()));
}

} // namespace offcheck
