#include "base/installation.h"
#include "run/plan.h"

#include <fmt/format.h>

namespace offcheck {

std::string reproduce_command(const Batch& batch, const std::string& id,
                              const RunOptions& options) {
  const Configuration& configuration = batch.settings.configuration;
  Words words;
  for (const auto& [name, value] : inherited_settings())
    words.push_back(fmt::format("{}={}", name, value));
  if (!words.empty())
    words.insert(words.begin(), "env");
  append(words, {installation::command(), "run"});
  if (batch.suite.has_marker || !contains(id, "/"))
    words.push_back(batch.suite.root / id);
  else
    append(words, {batch.suite.root, "--filter", exact_pattern(id)});
  const bool is_packed = !options.pack.empty();
  if (is_packed && !same_file(options.pack, installation::root()))
    append(words, {"--pack", fs::absolute(options.pack)});
  append(words, {"--toolchain",
                 configuration.bundled || is_packed ? configuration.toolchain
                                                    : configuration.toolchain_file,
                 "--device", configuration.device.name, "--runtime", configuration.runtime.name});
  if (!configuration.architecture.empty())
    append(words, {"--arch", configuration.architecture});
  if (!configuration.user_flags.empty() && !is_packed)
    append(words, {"--flags", shell_join(configuration.user_flags)});
  for (const auto& [name, value] : configuration.user_environment)
    append(words, {"--env", fmt::format("{}={}", name, value)});
  for (const std::string& file : options.expectation_files)
    append(words, {"--expect", fs::absolute(file)});
  const Limits& limits = batch.settings.limits;
  if (limits.timeout != Limits().timeout)
    append(words, {"--timeout", fmt::to_string(limits.timeout)});
  if (limits.build_timeout != Limits().build_timeout && !is_packed)
    append(words, {"--build-timeout", fmt::to_string(limits.build_timeout)});
  if (limits.skip_status)
    append(words, {"--skip-status", fmt::to_string(*limits.skip_status)});
  return shell_join(words);
}

} // namespace offcheck
