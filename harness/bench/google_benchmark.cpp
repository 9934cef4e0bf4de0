#include "bench/google_benchmark.h"

#include "base/error.h"
#include "base/json.h"
#include "gpus/visibility.h"
#include "offload/witness.h"
#include "process/supervise.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace offcheck {
namespace {

constexpr std::string_view kSkipped = "skipped:";

Command command_for(Words arguments, const Configuration& configuration,
                    const BenchOptions& options, const fs::path& scratch) {
  Environment inherited = current_environment();
  // Google Benchmark reads its flags from the environment too.
  std::erase_if(inherited, [](const auto& entry) {
    return entry.first.starts_with("BENCHMARK_") || entry.first == "OFFCHECK_POISON";
  });
  Environment environment = program_environment(configuration, inherited);
  show_gpus(environment, configuration, gpu_numbers(configuration));
  return {std::move(arguments), environment, scratch, Streams::Separate, options.timeout};
}

std::string with_output(const std::string& text, const Ending& ending) {
  const std::string output(trim(ending.err.text(512)));
  return output.empty() ? text : text + ":\n" + output;
}

Sample sample_of(const Json& run, int round) {
  static const std::map<std::string, double> nanoseconds = {
      {"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
  static const Words not_counters = {"family_index", "per_family_instance_index",
                                     "repetitions",  "repetition_index",
                                     "threads",      "iterations",
                                     "real_time",    "cpu_time"};
  const double unit = nanoseconds.at(run.at("time_unit"));
  Sample sample{round,
                run.at("iterations").get<int64_t>(),
                run.at("real_time").get<double>() * unit,
                run.at("cpu_time").get<double>() * unit,
                {}};
  for (const auto& field : run.items())
    if (field.value().is_number() && !contains(not_counters, field.key()))
      sample.counters[field.key()] = field.value().get<double>();
  return sample;
}

// Google Benchmark writes these for a counter that is not finite, though JSON has no such words.
std::string with_nulls(std::string_view report) {
  std::string text(report);
  for (const char* word : {": NaN", ": -NaN", ": Infinity", ": -Infinity"})
    text = replace_all(std::move(text), fmt::format("\"{}", word), "\": null");
  return text;
}

void fail(Series& series, const char* status, std::string message) {
  series.status = status;
  series.message = std::move(message);
}

} // namespace

Words list_benchmarks(const fs::path& program, const Configuration& configuration,
                      const BenchOptions& options, const fs::path& scratch) {
  const Runtime& runtime = configuration.runtime;
  Command command =
      command_for({program, "--benchmark_list_tests"}, configuration, options, scratch);
  summon_witness(command.environment, scratch / "ledger");
  const Ending ending = supervise(command);
  if (!ending.status.succeeded())
    throw Error(with_output(fmt::format("{} cannot list its benchmarks on runtime {}: it {}",
                                        program.string(), runtime.name, ending.status.describe()),
                            ending),
                "It must be a Google Benchmark program that this runtime can start.");
  const Words loaded = read_testimony(scratch / "ledger").runtimes;
  if (loaded.empty())
    throw Error(fmt::format("{} loads no offload runtime", program.string()),
                "Build it with 'offcheck cc', so that it measures the runtime that is asked for.");
  for (const std::string& file : loaded)
    if (!belongs_to(file, runtime))
      throw Error(
          fmt::format("{} loads {}, which is not runtime {}", program.string(), file, runtime.name),
          "Link it without an RPATH to a runtime, and preload none.");
  return split(ending.out.text(), "\r\n");
}

bool runs_on_a_stand_in(const Benchmark& benchmark, const Configuration& configuration,
                        const BenchOptions& options, const fs::path& scratch) {
  Command command =
      command_for({benchmark.program, "--benchmark_filter=" + exact_pattern(benchmark.name),
                   "--benchmark_min_time=0.000001"},
                  configuration, options, scratch);
  summon_witness(command.environment, scratch / "ledger");
  supervise(command);
  return read_testimony(scratch / "ledger").stand_in;
}

void add_report(std::string_view report, const std::string& name, int round, Series& series) {
  const size_t before = series.samples.size();
  try {
    const Json document = try_parse_json(with_nulls(report));
    for (const Json& run : document.at("benchmarks")) {
      if (run.at("run_name") != name || run.at("run_type") != "iteration")
        continue;
      if (run.value("error_occurred", false)) {
        const std::string message = run.value("error_message", "");
        if (message.starts_with(kSkipped))
          return fail(series, "skipped", std::string(trim(message.substr(kSkipped.size()))));
        return fail(series, "error", message);
      }
      series.samples.push_back(sample_of(run, round));
    }
  } catch (const std::exception&) {
    return fail(series, "error", "the program wrote no report in Google Benchmark's JSON");
  }
  if (series.samples.size() == before)
    fail(series, "error", "the program's report has no run of this benchmark");
}

void take_sample(const Benchmark& benchmark, const Configuration& configuration,
                 const BenchOptions& options, int round, const fs::path& scratch, Series& series) {
  const fs::path report = scratch / "report.json";
  fs::remove(report);
  const Ending ending = supervise(
      command_for({benchmark.program, "--benchmark_filter=" + exact_pattern(benchmark.name),
                   fmt::format("--benchmark_min_time={}", options.min_time),
                   "--benchmark_out_format=json", "--benchmark_out=" + report.native()},
                  configuration, options, scratch));
  if (ending.status.timed_out)
    return fail(series, "timeout",
                fmt::format("it did not finish in {} s{}", options.timeout,
                            ending.left_behind.empty() ? "" : ", and could not be killed"));
  if (ending.status.succeeded())
    return add_report(try_read_file(report).value_or(""), benchmark.name, round, series);
  fail(series, ending.status.signal ? "crash" : "error",
       with_output("it " + ending.status.describe(), ending));
}

} // namespace offcheck
