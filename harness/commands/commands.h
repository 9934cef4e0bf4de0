// One function for each command. Each returns its exit status, or throws Error.
#pragma once

#include "bench/options.h"
#include "run/options.h"

namespace offcheck {

// What `cc` and `exec` are given.
struct ToolOptions {
  std::string toolchain;
  std::string device = "host";
  std::string runtime = "reference"; // exec
  Words settings;                    // exec
  bool check = false;                // exec
  std::string check_file;            // exec
  bool leaks = false;                // exec
  std::string language = "c++";      // cc
  Words architectures;               // cc
  Words arguments;
};

int devices_command(const Words& toolchains, const Words& architectures);
enum class Listing { Tests, Coverage, Lint };
int list_command(const RunOptions& options, Listing listing);
int run_command(const RunOptions& options);
int pack_command(RunOptions options);
int cc_command(const ToolOptions& options);
int exec_command(const ToolOptions& options);
int image_command(const std::string& file, bool json);
int validate_command(const Words& files);
int bench_command(const BenchOptions& options);

// The lit glue's own commands, which are no part of the interface.
// KIND FOLDER [ARGUMENT...]: one step of a test.
int step_command(const Words& arguments);
// Writes the plan for a run that lit has started by itself into options.output, a folder.
int plan_command(const RunOptions& options);

// Reads the command line and runs the command that it names.
int dispatch(int argc, char** argv);

} // namespace offcheck
