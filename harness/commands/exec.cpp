#include "base/error.h"
#include "commands/commands.h"
#include "process/supervise.h"

#include <cstring>
#include <fmt/format.h>

namespace offcheck {

int exec_command(const ToolOptions& options) {
  Configuration configuration =
      configure(find_toolchain(options.toolchain), options.device, options.runtime);
  configuration.user_environment = parse_settings(options.settings);
  replace_process(options.arguments, program_environment(configuration, current_environment()));
  throw Error(fmt::format("cannot start {}: {}", options.arguments.front(), std::strerror(errno)),
              "Give the path of a program, such as ./a.out.");
}

} // namespace offcheck
