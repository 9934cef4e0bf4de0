#include "toolchain/configuration.h"

#include "base/error.h"
#include "base/hash.h"
#include "process/supervise.h"

#include <fmt/format.h>

namespace offcheck {

std::string lack_of_compiler(const Configuration& configuration, const std::string& language) {
  return fmt::format("toolchain {} has no {} compiler for the device {}", configuration.toolchain,
                     language, configuration.device.name);
}

const Compiler& installed_compiler(const Configuration& configuration,
                                   const std::string& language) {
  auto found = configuration.compilers.find(language);
  if (found == configuration.compilers.end())
    throw Error(lack_of_compiler(configuration, language),
                "Choose another --toolchain or --device: 'offcheck devices' lists them.");
  const Compiler& compiler = found->second;
  if (compiler.path.empty())
    throw Error(fmt::format("{}: the {} compiler '{}' was not found", compiler.place, language,
                            compiler.command),
                "Install it or put it on PATH, or choose another --toolchain.");
  return compiler;
}

void identify_compiler(Compiler& compiler, const fs::path& scratch) {
  Ending ending = supervise({.arguments = {compiler.path, "--version"},
                             .folder = scratch,
                             .streams = Streams::Merged,
                             .time_limit = 10});
  Words lines = split(ending.out.text(kRecordedBytes), "\r\n");
  compiler.version = ending.status.succeeded() && !lines.empty() ? lines.front() : "unknown";
  compiler.hash = hash_file(compiler.path);
}

std::string openmp_version_for(const Configuration& configuration, const std::string& oldest) {
  auto found =
      configuration.openmp_flags.lower_bound(std::max(oldest, configuration.default_openmp));
  return found == configuration.openmp_flags.end() ? std::string() : found->first;
}

// The loader only warns about a library that it cannot preload, and the run would go on without.
static std::string checked_preloads(const std::string& value) {
  Words libraries = split(value, ": ");
  for (std::string& library : libraries) {
    if (!contains(library, "/") || contains(library, "$"))
      continue;
    if (!fs::exists(library))
      throw Error(fmt::format("--env LD_PRELOAD names {}, which does not exist", library),
                  "Correct the path. The loader splits this variable at spaces and colons.");
    library = fs::absolute(library).lexically_normal();
  }
  return join(libraries, ":");
}

static std::string absolute_folders(const std::string& value) {
  Words folders = split(value, ":");
  for (std::string& folder : folders)
    if (!folder.starts_with("$"))
      folder = fs::absolute(folder);
  return join(folders, ":");
}

Environment parse_settings(const Words& settings) {
  Environment environment;
  for (const std::string& setting : settings) {
    size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos)
      throw Error(fmt::format("--env '{}' is not of the form NAME=VALUE", setting),
                  "Write it as in: --env OMP_NUM_THREADS=4");
    std::string name = setting.substr(0, equals);
    std::string value = setting.substr(equals + 1);
    if (is_loader_list(name))
      append_to_list(environment, name,
                     name == "LD_PRELOAD" ? checked_preloads(value) : absolute_folders(value));
    else
      environment[name] = value;
  }
  return environment;
}

Environment program_environment(const Configuration& configuration, Environment base) {
  apply_settings(base, configuration.device.environment);
  apply_settings(base, configuration.user_environment);
  select_runtime(base, configuration.runtime);
  return base;
}

Environment inherited_settings() {
  Environment settings = current_environment();
  std::erase_if(settings, [](const auto& entry) {
    const std::string& name = entry.first;
    for (const char* prefix : {"OMP_", "KMP_", "GOMP_", "LIBOMP_", "LIBOMPTARGET_"})
      if (name.starts_with(prefix))
        return false;
    return !contains(Words{"OFFCHECK_HOST_DEVICES", "OFFCHECK_VIRTUAL_DEVICES", "OFFCHECK_SEED",
                           "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "HSA_XNACK",
                           "LD_PRELOAD"},
                     name);
  });
  return settings;
}

} // namespace offcheck
