#include "base/error.h"
#include "base/filter.h"
#include "base/hash.h"
#include "base/installation.h"
#include "base/machine.h"
#include "base/stopwatch.h"
#include "bench/google_benchmark.h"
#include "commands/commands.h"
#include "process/guard.h"
#include "process/signals.h"
#include "report/bench_report.h"
#include "report/status_line.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace offcheck {
namespace {

// What bench/ is built with.
constexpr const char* kBundledToolchain = "llvm-22";

std::vector<Configuration> configurations_for(const BenchOptions& options) {
  const std::string choice = options.toolchain.empty() ? kBundledToolchain : options.toolchain;
  if (options.programs.empty() && choice != kBundledToolchain)
    throw Error(fmt::format("the bundled benchmarks are built by {}", kBundledToolchain),
                "Leave out --toolchain, or name programs of your own.");
  const Toolchain toolchain = find_toolchain(choice);
  check_architectures(options.architectures, {toolchain}, {options.device});
  std::vector<Configuration> all;
  std::set<std::string> names;
  for (const std::string& name : options.runtimes.empty() ? Words{"reference"} : options.runtimes) {
    Configuration configuration = configure(toolchain, options.device,
                                            {.runs = true,
                                             .runtime = name,
                                             .settings = options.settings,
                                             .architectures = options.architectures});
    if (!names.insert(configuration.runtime.name).second)
      throw Error(fmt::format("--runtime {} is given twice", name),
                  "To compare a runtime with itself, name a copy of its folder.");
    all.push_back(std::move(configuration));
  }
  return all;
}

fs::path bundled_folder(const std::string& device) {
  const fs::path folder = installation::libexec() / "bench";
  return device == "host" ? folder : folder / device;
}

std::set<fs::path> find_programs(const BenchOptions& options) {
  std::set<fs::path> programs;
  for (const std::string& place :
       options.programs.empty() ? Words{bundled_folder(options.device)} : options.programs) {
    Words candidates = {fs::absolute(place)};
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(candidates.front(), error))
      candidates.push_back(entry.path());
    std::erase_if(candidates, [](const std::string& path) { return find_program(path).empty(); });
    if (candidates.empty())
      throw Error(fmt::format("there is no benchmark program at {}", place),
                  "Build the benchmarks, or name a program or a folder of programs.");
    programs.insert(candidates.begin(), candidates.end());
  }
  return programs;
}

Measurement prepare(const BenchOptions& options, const fs::path& scratch) {
  Measurement measurement{options, configurations_for(options), {}};
  const Filter matches = make_filter(options.filter);
  std::map<std::string, fs::path> owners;
  for (const fs::path& program : find_programs(options)) {
    // Listed on every runtime, which checks each, so that none hides a benchmark from the rest.
    Words names;
    for (const Configuration& configuration : measurement.configurations)
      for (const std::string& name : list_benchmarks(program, configuration, options, scratch))
        if (!contains(names, name))
          names.push_back(name);
    for (const std::string& name : names) {
      if (!owners.emplace(name, program).second)
        throw Error(fmt::format("{} and {} both have a benchmark {}", owners[name].string(),
                                program.string(), name),
                    "Results tell benchmarks apart by name: change one.");
      if (matches(name))
        measurement.benchmarks.push_back(
            {name, program, std::vector<Series>(measurement.configurations.size())});
    }
  }
  if (measurement.benchmarks.empty())
    throw Error(fmt::format("--filter '{}' matches none of the {}", options.filter,
                            counted(owners.size(), "benchmark")),
                "A program's --benchmark_list_tests shows the names that it is matched against.");
  return measurement;
}

// Each round visits every benchmark, so a slow spell on the machine touches one sample of many
// benchmarks, and the runtimes take turns at going first.
void measure(Measurement& measurement, StatusLine& screen, const fs::path& scratch) {
  const BenchOptions& options = measurement.options;
  const size_t runtimes = measurement.configurations.size();
  const size_t total = options.samples * measurement.benchmarks.size();
  size_t done = 0;
  for (int round = 0; round < options.samples; ++round) {
    if (!screen.is_terminal())
      screen.print(fmt::format("Round {} of {}", round + 1, options.samples));
    for (Benchmark& benchmark : measurement.benchmarks) {
      screen.show(done++, total, printable(benchmark.name));
      for (size_t turn = 0; turn < runtimes; ++turn) {
        const size_t i = (round + turn) % runtimes;
        if (benchmark.series[i].is_ok())
          take_sample(benchmark, measurement.configurations[i], options, round, scratch,
                      benchmark.series[i]);
      }
    }
  }
}

int carry_out(const BenchOptions& options, const fs::path& scratch) {
  const Stopwatch stopwatch;
  Json header = document_header(kBenchSchema);
  const fs::path output = checked_output_path(options.output);
  Measurement measurement = prepare(options, scratch);
  for (const Benchmark& benchmark : measurement.benchmarks)
    if (Json& hash = header["programs"][benchmark.program.filename().native()]; hash.is_null())
      hash = hash_file(benchmark.program);
  StatusLine screen;
  auto conclude = [&](bool complete) {
    screen.hide();
    screen.print("\nMedian real time for each iteration\n" + bench_table(measurement));
    if (measurement.configurations.front().device.is_virtual())
      screen.print(fmt::format("The device {} is virtual: these times say nothing about a GPU.",
                               options.device));
    if (output.empty())
      return;
    header["seconds"] = stopwatch.seconds();
    header["complete"] = complete;
    write_bench(output, header, measurement);
    screen.print(fmt::format("Samples: {}{}", options.output, complete ? "" : " (incomplete)"));
  };
  try {
    measure(measurement, screen, scratch);
  } catch (const Interrupted&) {
    if (!is_abandoned())
      conclude(false);
    throw;
  }
  conclude(true);
  for (const Benchmark& benchmark : measurement.benchmarks)
    for (const Series& series : benchmark.series)
      if (series.has_failed())
        return kFailed;
  return kAsExpected;
}

} // namespace

int bench_command(const BenchOptions& options) {
  return run_guarded([&](const fs::path& scratch) { return carry_out(options, scratch); });
}

} // namespace offcheck
