#pragma once

#include "run/options.h"
#include "suite/selection.h"

namespace offcheck {

// One suite in one configuration.
struct Batch {
  Suite suite; // Its tests are those that are still to be run.
  Settings settings;
};

struct Plan {
  std::vector<Suite> suites;
  std::vector<Configuration> configurations;
  std::vector<Batch> batches;
  Words warnings;

  size_t test_count() const;
};

// Checks all that can be checked before a test runs, and throws Error for what is wrong.
Plan make_plan(const RunOptions& options, std::vector<Suite> suites, const fs::path& scratch);

// The parts of that which a plan for an archive shares.
Words expectation_files(const Configuration& configuration, const Suite& suite,
                        const RunOptions& options);
Settings make_settings(const Configuration& configuration, const Suite& suite,
                       const RunOptions& options, const Words& expectations,
                       const fs::path& scratch);
void warn_of_stale_expectations(Plan& plan);

// Writes what the lit glue and the steps read, and returns the path of the plan's file.
fs::path write_plan(const Plan& plan, const fs::path& scratch);

// A shell command that runs one test of `batch` again, from any folder.
std::string reproduce_command(const Batch& batch, const std::string& id, const RunOptions& options);

} // namespace offcheck
