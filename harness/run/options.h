#pragma once

#include "steps/settings.h"

namespace offcheck {

// The command line of `offcheck run`.
struct RunOptions {
  Words paths;
  std::string output;
  Words toolchains;
  Words devices;
  Words architectures;
  std::string runtime = "reference";
  std::string filter;
  Words flags; // Each is split as by a shell.
  Words settings;
  Words expectation_files;
  int jobs = 0; // 0 for every core.
  Limits limits;
  bool no_cache = false;
  bool resume = false;
};

} // namespace offcheck
