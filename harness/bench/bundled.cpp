#include "bench/bundled.h"

#include "base/error.h"
#include "base/installation.h"
#include "base/toml_table.h"
#include "cache/cached_build.h"
#include "toolchain/build_plan.h"
#include "toolchain/compiler_arguments.h"

#include <fmt/format.h>
#include <unistd.h>

namespace offcheck {
namespace {

constexpr double kBuildSeconds = 1800;

Words arguments_for(const TomlTable& program, const fs::path& sources, const std::string& probe) {
  program.allow_only({"name", "sources", "cuda_sources", "flags"});
  Words files = program.list("sources");
  if (probe == "cuda")
    append(files, program.list("cuda_sources"));
  for (std::string& file : files)
    file = sources / file;
  append(files, program.list("flags"));
  append(files, {"-o", "program"});
  return files;
}

// Makes work/program. The folder's contents are part of the cache's key, so it starts empty.
void build(const Configuration& configuration, const Words& arguments, const std::string& name,
           const BuildCache& cache, const fs::path& work) {
  const fs::path temporaries = work.parent_path() / "tmp";
  remove_tree(work);
  fs::create_directories(work);
  fs::create_directories(temporaries);
  for (const Words& command :
       plan_build(configuration, {arguments, configuration.default_openmp, "c++", work})) {
    const CompilerArguments parsed(command);
    const Ending ending = cache
                              .build({.command = {.arguments = command,
                                                  .folder = work,
                                                  .streams = Streams::Merged,
                                                  .time_limit = kBuildSeconds},
                                      .sources = parsed.sources(),
                                      .output = parsed.output(),
                                      .temporaries = temporaries})
                              .ending;
    if (!ending.status.succeeded())
      throw Error(
          fmt::format("the benchmark program {} cannot be built for {}: the compiler {}:\n{}", name,
                      configuration.device.name, ending.status.describe(),
                      trim(ending.out.text(1024))),
          "It needs Google Benchmark (on Debian: libbenchmark-dev). 'offcheck pack' can do "
          "without, with --no-benchmarks.");
  }
}

} // namespace

fs::path bundled_benchmarks(const Configuration& configuration, const fs::path& cache,
                            const fs::path& scratch) {
  const std::string& device = configuration.device.name;
  if (configuration.probe.empty())
    return installation::libexec() / (device == "host" ? "bench" : "bench/" + device);

  write_all(STDOUT_FILENO, fmt::format("Building the benchmarks for {}\n", printable(device)));
  const fs::path sources = fs::weakly_canonical(installation::share() / "bench");
  const TomlTable list = TomlTable::load(sources / "programs.toml", "offcheck/bench-programs/1");
  fs::path folder = scratch / "bench" / device;
  const fs::path work = scratch / "bench-build/work";
  for (const TomlTable& program : list.tables("program")) {
    const std::string name = program.text("name");
    build(configuration, arguments_for(program, sources, configuration.probe), name,
          BuildCache(cache, /*reuse_rejections=*/false), work);
    fs::create_directories((folder / name).parent_path());
    fs::rename(work / "program", folder / name);
  }
  return folder;
}

Words benchmark_files(const fs::path& folder) {
  Words files;
  std::error_code error;
  for (const fs::path& place : {folder, folder / "programs"})
    for (const auto& entry : fs::directory_iterator(place, error))
      if (!find_program(entry.path()).empty())
        files.push_back(entry.path());
  return files;
}

} // namespace offcheck
