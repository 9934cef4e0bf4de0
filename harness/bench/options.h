#pragma once

#include "base/text.h"

namespace offcheck {

// The command line of `offcheck bench`.
struct BenchOptions {
  Words programs; // Empty for the bundled ones.
  std::string output;
  std::string toolchain;
  std::string device = "host";
  Words architectures;
  Words runtimes;
  std::string filter;
  Words settings;
  double timeout = 120;
  int samples = 5;
  double min_time = 0.1;
};

} // namespace offcheck
