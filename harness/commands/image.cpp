#include "base/error.h"
#include "base/installation.h"
#include "commands/commands.h"
#include "process/supervise.h"

#include <cstring>
#include <fmt/format.h>

namespace offcheck {

// The runtime knows the formats, and the harness links none of it.
int image_command(const std::string& file, bool json) {
  const std::string reader = installation::libexec() / "describe-image";
  replace_process({reader, json ? "json" : "text", file}, current_environment());
  throw Error(fmt::format("cannot start {}: {}", reader, std::strerror(errno)),
              "Build all of offcheck.");
}

} // namespace offcheck
