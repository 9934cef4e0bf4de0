#include "base/error.h"
#include "commands/commands.h"
#include "process/scratch.h"
#include "report/columns.h"
#include "toolchain/language.h"

#include <fmt/format.h>

namespace offcheck {

static std::string describe_compiler(const std::string& command, const fs::path& scratch) {
  Compiler compiler;
  compiler.path = find_program(command);
  if (compiler.path.empty())
    return fmt::format("unusable: '{}' was not found", command);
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

static std::string describe_device(const Toolchain& toolchain, const std::string& name) {
  try {
    const Toolchain::Target& target = toolchain.devices.at(name);
    Words parts;
    if (!target.device.description.empty())
      parts.push_back(target.device.description);
    parts.push_back(
        fmt::format("{}{}", target.device.is_virtual() ? "virtual, " : "",
                    target.device.hardware ? "accelerator hardware" : "no accelerator"));
    if (!target.system_runtime)
      parts.emplace_back("not on the system runtime");
    if (!target.unsupported_languages.empty())
      parts.push_back("not for " + join(target.unsupported_languages, ", "));
    parts.push_back("tags: " + join(configure(toolchain, name).tags, " "));
    return join(parts, "; ");
  } catch (const Error& error) {
    return fmt::format("unusable: {}", error.cause());
  }
}

static std::string describe_toolchain(const Toolchain& toolchain, const fs::path& scratch) {
  std::vector<Words> rows;
  for (const std::string& language : language_names())
    rows.push_back({"  compiler", language,
                    toolchain.languages.contains(language)
                        ? describe_compiler(toolchain.languages.at(language).compiler, scratch)
                        : "none: such tests are unsupported"});
  Words versions;
  for (const auto& entry : toolchain.openmp_flags)
    versions.push_back(entry.first + (entry.first == toolchain.default_openmp ? " (default)" : ""));
  rows.push_back({"  OpenMP", "", join(versions, ", ")});
  for (const char* name : {"reference", "system"})
    rows.push_back({"  runtime", name, describe_runtime(toolchain, name)});
  for (const auto& entry : toolchain.devices)
    rows.push_back({"  device", entry.first, describe_device(toolchain, entry.first)});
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
