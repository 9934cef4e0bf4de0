// From a toolchain's device to a configuration.
#include "base/error.h"
#include "base/installation.h"
#include "process/supervise.h"
#include "toolchain/gpus.h"

#include <fmt/format.h>

namespace offcheck {
namespace {

using Placeholders = std::map<std::string, std::string>;

Words device_names(const Toolchain& toolchain) {
  Words names;
  for (const auto& entry : toolchain.devices)
    names.push_back(entry.first);
  return names;
}

const Toolchain::Target& find_device(const Toolchain& toolchain, const std::string& name) {
  if (auto found = toolchain.devices.find(name); found != toolchain.devices.end())
    return found->second;
  const Words offered = device_names(toolchain);
  if (contains(standard_device_names(), name))
    throw Error(fmt::format("toolchain {} does not offer the device '{}'", toolchain.name, name),
                fmt::format("Choose from {}, or use a toolchain file that has [devices.{}].",
                            join(offered, ", "), name));
  throw Error(fmt::format("unknown device '{}'", name),
              fmt::format("Toolchain {} offers: {}.", toolchain.name, join(offered, ", ")));
}

Words filled_in(Words words, const Placeholders& values) {
  for (std::string& word : words)
    for (const auto& [name, value] : values)
      word = replace_all(word, fmt::format("{{{}}}", name), value);
  return words;
}

void add(Flags& flags, const Flags& more, const Placeholders& values = {}) {
  append(flags.always, filled_in(more.always, values));
  append(flags.when_linking, filled_in(more.when_linking, values));
}

void add_compilers(Configuration& configuration, const Toolchain& toolchain,
                   const Toolchain::Target& target, const Placeholders& values) {
  for (const auto& [name, language] : toolchain.languages) {
    if (contains(target.unsupported_languages, name))
      continue;
    Compiler& compiler = configuration.compilers[name];
    compiler.command = language.compiler;
    compiler.place = language.place;
    compiler.path = find_program(language.compiler);
    add(compiler.flags, toolchain.flags);
    add(compiler.flags, language.flags);
    add(compiler.flags, target.flags, values);
    if (!target.language_flags.contains(name))
      continue;
    add(compiler.flags, target.language_flags.at(name), values);
    const Steps& steps = target.language_steps.at(name);
    compiler.steps.flags_without_code = filled_in(steps.flags_without_code, values);
    for (const Words& command : steps.commands)
      compiler.steps.commands.push_back(filled_in(command, values));
  }
}

// Empty if none of `asked` is the device's.
std::string asked_architecture(const Toolchain::Target& target, const Words& asked) {
  std::string chosen;
  for (const std::string& architecture : asked) {
    if (!target.architectures.offers(architecture) || architecture == chosen)
      continue;
    if (!chosen.empty())
      throw Error(fmt::format("--arch gives the device {} both {} and {}", target.device.name,
                              chosen, architecture),
                  "Give each device one architecture.");
    chosen = architecture;
  }
  return chosen;
}

std::string present_architecture(const Toolchain::Target& target, const GpuSurvey& survey) {
  for (const Gpu& gpu : survey.gpus)
    if (const std::string name = without_features(gpu.architecture);
        target.architectures.offers(name))
      return name;
  if (survey.gpus.empty())
    return target.architectures.fallback;
  throw Error(fmt::format("the GPU here is a {}, which the device {} cannot build for",
                          survey.gpus.front().architecture, target.device.name),
              fmt::format("Its architectures are {}", target.architectures.describe()));
}

void check_tools(const Toolchain::Target& target, const Placeholders& values) {
  Words command = filled_in(target.architectures.check, values);
  if (command.empty())
    return;
  if (const fs::path program = find_program(command.front()); !program.empty())
    command.front() = program;
  const Ending ending =
      supervise({.arguments = command, .streams = Streams::Merged, .time_limit = 60});
  if (!ending.status.succeeded())
    throw Error(fmt::format("the device {} cannot build for {}: '{}' {}: {}", target.device.name,
                            values.at("arch"), shell_join(command), ending.status.describe(),
                            printable(trim(ending.out.text(kRecordedBytes)))),
                "Choose another --arch, or a version of that tool which has this one.");
}

void choose_runtime(Configuration& configuration, const Toolchain& toolchain,
                    const Toolchain::Target& target, const std::string& runtime) {
  if (!target.system_runtime &&
      (runtime == "system" || same_file(runtime, toolchain.system_runtime)))
    throw Error(fmt::format("the runtime of {} does not have the device {}", toolchain.name,
                            target.device.name),
                "Use --runtime reference, or another --device.");
  if (!target.reference_runtime &&
      (runtime == "reference" || same_file(runtime, installation::lib())))
    throw Error(fmt::format("the reference runtime cannot run the code of {} for the device {}",
                            toolchain.name, target.device.name),
                "Use --runtime system.");
  configuration.runtime = find_runtime(toolchain, runtime);
}

} // namespace

void check_architectures(const Words& architectures, const std::vector<Toolchain>& toolchains,
                         const Words& devices) {
  for (const std::string& architecture : architectures) {
    Words offers;
    bool offered = false;
    for (const Toolchain& toolchain : toolchains) {
      for (const std::string& device : devices.empty() ? device_names(toolchain) : devices) {
        const Architectures& choice = find_device(toolchain, device).architectures;
        offered |= choice.offers(architecture);
        const std::string offer =
            fmt::format("The device {} takes {}", device,
                        choice.choices.empty() ? "no --arch." : choice.describe());
        if (!contains(offers, offer))
          offers.push_back(offer);
      }
    }
    if (!offered)
      throw Error(
          fmt::format("--arch '{}' is not an architecture of {}", printable(architecture),
                      devices.empty() ? "any device" : "the device " + join(devices, " or ")),
          join(offers, "\n  "));
  }
}

Configuration configure(const Toolchain& toolchain, const std::string& device,
                        const Purpose& purpose) {
  const Toolchain::Target& target = find_device(toolchain, device);
  for (const std::string& file : target.needed_files)
    if (std::error_code error; !fs::exists(file, error))
      throw Error(fmt::format("the device {} needs {}, which does not exist", device, file),
                  target.remedy);
  Configuration configuration;
  configuration.toolchain = toolchain.name;
  configuration.toolchain_file = toolchain.file;
  configuration.bundled = toolchain.bundled;
  configuration.default_openmp = toolchain.default_openmp;
  configuration.openmp_flags = toolchain.openmp_flags;
  configuration.device = target.device;
  configuration.tags = {toolchain.name};
  append(configuration.tags, toolchain.tags);
  append(configuration.tags, target.device.tags);
  configuration.probe = target.probe;
  configuration.gpu_variable = target.gpu_variable;
  configuration.user_environment = parse_settings(purpose.settings);
  if (!purpose.runtime.empty())
    choose_runtime(configuration, toolchain, target, purpose.runtime);

  std::string& architecture = configuration.architecture;
  architecture = asked_architecture(target, purpose.architectures);
  const bool chooses =
      purpose.builds && architecture.empty() && !target.architectures.choices.empty();
  GpuSurvey survey;
  if (!target.probe.empty() && (purpose.runs || chooses))
    survey = survey_gpus(configuration);
  if (chooses)
    architecture = present_architecture(target, survey);
  if (!architecture.empty())
    configuration.also_runs_on = target.architectures.choices.at(without_features(architecture));
  if (!target.probe.empty() && purpose.runs)
    adopt_gpus(configuration, survey);
  if (!purpose.builds)
    return configuration;

  Placeholders values;
  for (const auto& [name, search] : target.folders)
    values[name] = find_folder(search, device);
  if (!architecture.empty()) {
    values["arch"] = architecture;
    check_tools(target, values);
  }
  add_compilers(configuration, toolchain, target, values);
  return configuration;
}

} // namespace offcheck
