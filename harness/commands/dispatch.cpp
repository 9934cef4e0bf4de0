#include "base/error.h"
#include "base/installation.h"
#include "commands/commands.h"
#include "mutate/options.h"
#include "toolchain/language.h"

#include <CLI/CLI.hpp>
#include <cmath>

namespace offcheck {
namespace {

// An option that may be given many times, with one value each time.
void add_repeatable(CLI::App& command, const std::string& name, Words& values,
                    const std::string& value_name, const std::string& help) {
  command.add_option(name, values, help + "; repeatable")
      ->type_name(value_name)
      ->allow_extra_args(false);
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::string& value,
                      const std::string& value_name, const std::string& help) {
  return command.add_option(name, value, help)->type_name(value_name)->capture_default_str();
}

void add_seconds(CLI::App& command, const std::string& name, double& value,
                 const std::string& help) {
  auto check = [](const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    const bool valid = *end == '\0' && seconds > 0 && seconds <= 1e6;
    return valid ? "" : "'" + text + "' is not a number of seconds above 0 and up to 1000000";
  };
  command.add_option(name, value, help)->type_name("S")->capture_default_str()->check(check);
}

CLI::Option* add_count(CLI::App& command, const std::string& name, int& value, int least,
                       const std::string& help) {
  return command.add_option(name, value, help)
      ->type_name("N")
      ->check(CLI::Range(least, 100'000).description(""));
}

void add_target(CLI::App& command, std::string& toolchain, std::string& device) {
  add_text(command, "--toolchain", toolchain, "T", "A bundled toolchain, or a TOML file");
  add_text(command, "--device", device, "D",
           device.empty() ? "One of the toolchain's devices (default: host)"
                          : "One of the toolchain's devices");
}

void add_architectures(CLI::App& command, Words& architectures) {
  add_repeatable(command, "--arch", architectures, "A",
                 "Build for this GPU, such as sm_80 or gfx942 (default: the one present)");
}

void add_settings(CLI::App& command, Words& settings) {
  add_repeatable(command, "--env", settings, "NAME=VALUE", "Set for programs, not for compilers");
}

void add_selection(CLI::App& command, Words& paths, std::string& filter) {
  command.add_option("PATH", paths, "Tests or folders (default: the bundled suites)")
      ->type_name("");
  add_text(command, "--filter", filter, "REGEX", "Only the tests whose id it matches");
}

constexpr const char* kRuntimeHelp = "reference, system, or a folder with a runtime";

// In an archive's own command, the archive is the default.
void add_pack_folder(CLI::App& command, std::string& folder) {
  if (installation::is_packed())
    folder = installation::root();
  add_text(command, "--pack", folder, "DIR", "Use what an unpacked archive holds")
      ->check([](const std::string& text) { return text.empty() ? "it must name a folder" : ""; });
}

// What `run` and `pack` share.
void add_build_options(CLI::App& command, RunOptions& options) {
  add_selection(command, options.paths, options.filter);
  add_text(command, "--openmp", options.openmp, "VERSION", "Only the tests of that version");
  add_repeatable(command, "--toolchain", options.toolchains, "T",
                 "A bundled toolchain, or a TOML file (default: the newest LLVM)");
  add_repeatable(command, "--device", options.devices, "D", "A device (default: host)");
  add_architectures(command, options.architectures);
  add_text(command, "--runtime", options.runtime, "R", kRuntimeHelp)->each([&](const std::string&) {
    options.runtime_given = true;
  });
  add_repeatable(command, "--flags", options.flags, "FLAGS", "More flags for every compiler");
  add_settings(command, options.settings);
  add_count(command, "-j,--jobs", options.jobs, 1, "Tests at a time (default: every core)");
  Limits& limits = options.limits;
  add_seconds(command, "--build-timeout", limits.build_timeout, "Limit for each compiler command");
  command
      .add_option_function<int>(
          "--skip-status", [&](int status) { limits.skip_status = status; },
          "The exit status by which a program says that it skipped itself")
      ->type_name("N")
      ->check([](const std::string& text) {
        return std::strtol(text.c_str(), nullptr, 0) % 256 == 0 ? "it must be a non-zero status"
                                                                : "";
      });
  add_repeatable(command, "--expect", options.expectation_files, "FILE", "Known failures");
  command.add_flag("--no-cache", options.no_cache, "Build everything, and store nothing");
}

void add_run_options(CLI::App& command, RunOptions& options) {
  add_text(command, "-o,--output", options.output, "FILE", "Where to write the results, as JSON");
  add_build_options(command, options);
  add_count(command, "--jobs-per-gpu", options.jobs_per_gpu, 1, "Programs at a time on each GPU")
      ->capture_default_str();
  add_seconds(command, "--timeout", options.limits.timeout, "Limit for each run of a program");
  add_count(command, "--retries", options.limits.retries, 0, "More attempts at a test that fails");
  command.add_flag("--resume", options.resume, "Keep what an earlier run into FILE finished");
  command.add_flag("--blame", options.blame, "Find out whose fault each failure is");
}

void add_pack_options(CLI::App& command, RunOptions& options) {
  add_text(command, "-o,--output", options.output, "FILE", "The archive, such as tests.tar.xz")
      ->required();
  add_build_options(command, options);
  command.add_flag("--no-benchmarks", options.no_benchmarks, "Pack only the tests");
}

void add_list_options(CLI::App& command, RunOptions& options, Listing& listing) {
  add_selection(command, options.paths, options.filter);
  add_text(command, "--openmp", options.openmp, "VERSION", "Only the tests of that version");
  add_pack_folder(command, options.pack);
  CLI::Option* coverage = command.add_flag_callback(
      "--coverage", [&] { listing = Listing::Coverage; },
      "Show which requirements of the catalogue have a test");
  command
      .add_flag_callback(
          "--lint", [&] { listing = Listing::Lint; },
          "Check the tests and the catalogue against each other")
      ->excludes(coverage);
}

void add_mutate_options(CLI::App& command, RunOptions& run, MutateOptions& options) {
  add_run_options(command, run);
  // Each test is run once for each fault that it meets, from one build.
  for (const char* name : {"--retries", "--expect", "--no-cache", "--resume", "--blame"})
    if (CLI::Option* option = command.get_option_no_throw(name))
      command.remove_option(option);
  add_text(command, "--faults", options.faults, "REGEX", "Only the faults whose name it matches");
  add_count(command, "--sample", options.sample, 1, "Only so many of them, chosen by the seed");
  add_count(command, "--seed", options.seed, 0, "For --sample")->capture_default_str();
  command.add_flag("--list", options.list, "Show the faults, and run nothing");
}

void add_bench_options(CLI::App& command, BenchOptions& options) {
  command
      .add_option("PROGRAM", options.programs, "Programs or folders (default: the bundled ones)")
      ->type_name("");
  add_text(command, "-o,--output", options.output, "FILE", "Where to write the samples, as JSON");
  add_repeatable(command, "--runtime", options.runtimes, "R", kRuntimeHelp);
  add_target(command, options.toolchain, options.device);
  add_architectures(command, options.architectures);
  add_text(command, "--filter", options.filter, "REGEX", "Only the benchmarks that it matches");
  add_settings(command, options.settings);
  add_count(command, "--samples", options.samples, 1, "Processes for each benchmark and runtime")
      ->capture_default_str();
  add_seconds(command, "--min-time", options.min_time, "How long each sample measures, at least");
  add_seconds(command, "--timeout", options.timeout, "Limit for each process");
  add_pack_folder(command, options.pack);
}

// What follows "--" belongs to the compiler or the program, and is not for CLI11 to interpret.
Words take_passed_on(Words& words) {
  auto mark = std::find(words.begin(), words.end(), "--");
  if (mark == words.end() || (words.front() != "cc" && words.front() != "exec"))
    return {};
  Words passed_on(mark + 1, words.end());
  words.erase(mark, words.end());
  return passed_on;
}

} // namespace

int dispatch(int argc, char** argv) {
  CLI::App app("Conformance and performance tests for OpenMP offloading.", "offcheck");
  app.set_version_flag("--version", "offcheck " OFFCHECK_VERSION);
  app.require_subcommand(0, 1);
  RunOptions run;
  BenchOptions bench;
  MutateOptions mutate;
  Listing listing = Listing::Tests;
  ToolOptions tool;
  Words files;
  std::map<const CLI::App*, std::function<int()>> actions;
  auto add = [&](const char* name, const char* help, std::function<int()> action) -> CLI::App& {
    CLI::App* command = app.add_subcommand(name, help);
    actions[command] = std::move(action);
    if (installation::is_packed() && !contains(Words{"bench", "list", "run", "validate"}, name)) {
      command->group("");
      actions[command] = [name]() -> int {
        throw Error(fmt::format("an archive does not have the command '{}'", name),
                    "It has run, bench, list and validate.");
      };
    }
    return *command;
  };
  auto with_arguments = [&](const std::string& example) -> const ToolOptions& {
    if (tool.arguments.empty())
      throw Error("nothing follows '--'", "Write it as in: " + example);
    return tool;
  };

  CLI::App& devices =
      add("devices", "Show toolchains, runtimes and devices, and why any is unusable",
          [&] { return devices_command(run.toolchains, run.architectures); });
  add_repeatable(devices, "--toolchain", run.toolchains, "T", "Only this toolchain");
  add_architectures(devices, run.architectures);
  add_list_options(add("list", "List tests, with their tags and requirements",
                       [&] { return list_command(run, listing); }),
                   run, listing);
  add_mutate_options(add("mutate",
                         "Put faults in front of a runtime, and see which tests catch them",
                         [&] { return mutate_command(run, mutate); }),
                     run, mutate);
  CLI::App& run_tests = add("run", "Build and run tests", [&] { return run_command(run); });
  add_run_options(run_tests, run);
  add_pack_folder(run_tests, run.pack);
  add_pack_options(add("pack", "Build tests and benchmarks into an archive, for another machine",
                       [&] { return pack_command(run); }),
                   run);

  CLI::App& cc = add("cc", "Compile and link as tests are: cc [OPTIONS] -- ARGS",
                     [&] { return cc_command(with_arguments("offcheck cc -- main.c -o main")); });
  add_target(cc, tool.toolchain, tool.device);
  add_architectures(cc, tool.architectures);
  add_text(cc, "--language", tool.language, "L", "Whose driver links when no source is named")
      ->check(CLI::IsMember(language_names()));

  CLI::App& exec = add("exec", "Run a program on a runtime: exec [OPTIONS] -- PROGRAM [ARG...]",
                       [&] { return exec_command(with_arguments("offcheck exec -- ./main")); });
  add_target(exec, tool.toolchain, tool.device);
  add_text(exec, "--runtime", tool.runtime, "R", kRuntimeHelp);
  add_settings(exec, tool.settings);
  exec.add_flag("--check", tool.check, "Look for mapping mistakes that give wrong answers");
  add_text(exec, "--check-json", tool.check_file, "FILE", "The same, and write the findings there")
      ->check([](const std::string& text) { return text.empty() ? "it must name a file" : ""; });
  exec.add_flag("--leaks", tool.leaks, "List the mappings and allocations that are alive at exit");

  add_bench_options(add("bench", "Measure runtimes", [&] { return bench_command(bench); }), bench);
  std::string image_file;
  bool image_as_json = false;
  CLI::App& image = add("image", "List a file's device images, kernels and offload entries",
                        [&] { return image_command(image_file, image_as_json); });
  image.add_option("FILE", image_file, "A program, a shared library, an object or a bare image")
      ->type_name("")
      ->required();
  image.add_flag("--json", image_as_json, "Print JSON");
  add("validate", "Check results or benchmarks against their schema",
      [&] { return validate_command(files); })
      .add_option("FILE", files)
      ->type_name("")
      ->required();
  add_run_options(*add("internal-plan", "", [&] { return plan_command(run); }).group(""), run);

  Words words(argv + 1, argv + argc);
  tool.arguments = take_passed_on(words);
  try {
    app.parse(Words(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw Error(error.what(), "See 'offcheck " +
                                  (chosen.empty() ? "" : chosen.front()->get_name() + " ") +
                                  "--help'.");
  }
  if (app.get_subcommands().empty())
    throw Error("no command was given", "See 'offcheck --help'.");
  return actions.at(app.get_subcommands().front())();
}

} // namespace offcheck
