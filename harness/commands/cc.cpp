#include "base/error.h"
#include "commands/commands.h"
#include "process/scratch.h"
#include "process/supervise.h"
#include "toolchain/build_plan.h"

namespace offcheck {

int cc_command(const ToolOptions& options) {
  const Toolchain toolchain = find_toolchain(options.toolchain);
  check_architectures(options.architectures, {toolchain}, {options.device});
  const Configuration configuration =
      configure(toolchain, options.device, {.architectures = options.architectures});
  const Scratch scratch;
  const BuildRequest request{options.arguments, configuration.default_openmp, options.language,
                             scratch.path()};
  for (const Words& arguments : plan_build(configuration, request)) {
    Command command{.arguments = arguments, .streams = Streams::Inherited};
    command.environment["TMPDIR"] = scratch.path();
    const Status status = supervise(command).status;
    if (!status.succeeded())
      return status.signal ? 128 + *status.signal : *status.exit_status;
  }
  return kAsExpected;
}

} // namespace offcheck
