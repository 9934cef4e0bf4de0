#include "base/error.h"
#include "commands/commands.h"
#include "process/scratch.h"
#include "report/columns.h"
#include "toolchain/language.h"

#include <fmt/format.h>

namespace offcheck {

static std::string describe_compiler(Compiler compiler, const fs::path& scratch) {
  if (compiler.path.empty())
    return fmt::format("unusable: '{}' was not found", compiler.command);
  try {
    identify_compiler(compiler, scratch);
  } catch (const Error& error) {
    return fmt::format("unusable: {}", error.cause());
  }
  return fmt::format("{}: {}", compiler.path, compiler.version);
}

static std::string describe_runtime(const Toolchain& toolchain, const std::string& name) {
  try {
    const Runtime runtime = find_runtime(toolchain, name);
    if (runtime.folder.empty())
      return "whichever the dynamic loader finds";
    return runtime.library.empty() ? runtime.folder : runtime.library;
  } catch (const Error& error) {
    return fmt::format("unusable: {}", error.cause());
  }
}

static std::string describe_device(const Configuration& configuration) {
  const Device& device = configuration.device;
  return fmt::format("{}{}{}; tags: {}", device.description, device.description.empty() ? "" : "; ",
                     device.hardware ? "accelerator hardware" : "no accelerator",
                     join(configuration.tags, " "));
}

static std::string describe_toolchain(const Toolchain& toolchain, const fs::path& scratch) {
  std::vector<Words> rows;
  const Configuration any = configure(toolchain, toolchain.devices.begin()->first);
  for (const std::string& language : language_names())
    rows.push_back({"  compiler", language,
                    any.compilers.contains(language)
                        ? describe_compiler(any.compilers.at(language), scratch)
                        : "none: such tests are unsupported"});
  Words versions;
  for (const auto& entry : toolchain.openmp_flags)
    versions.push_back(entry.first + (entry.first == toolchain.default_openmp ? " (default)" : ""));
  rows.push_back({"  OpenMP", "", join(versions, ", ")});
  for (const char* name : {"reference", "system"})
    rows.push_back({"  runtime", name, describe_runtime(toolchain, name)});
  for (const auto& entry : toolchain.devices)
    rows.push_back({"  device", entry.first, describe_device(configure(toolchain, entry.first))});
  for (const std::string& name : standard_device_names())
    if (!toolchain.devices.contains(name))
      rows.push_back({"  device", name, "unusable: this toolchain does not offer it"});
  return fmt::format("{} ({})\n{}", toolchain.name, toolchain.file.string(), in_columns(rows));
}

int devices_command(const Words& toolchains) {
  std::vector<Toolchain> chosen;
  for (const std::string& choice : toolchains)
    chosen.push_back(find_toolchain(choice));
  const Scratch scratch;
  Words sections;
  for (const Toolchain& toolchain : chosen.empty() ? bundled_toolchains() : chosen)
    sections.push_back(describe_toolchain(toolchain, scratch.path()));
  fmt::print("{}", join(sections, "\n"));
  return kAsExpected;
}

} // namespace offcheck
