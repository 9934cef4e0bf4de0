#pragma once

#include "toolchain/configuration.h"

namespace offcheck {

struct BuildRequest {
  Words arguments;
  std::string openmp;   // One of the configuration's versions.
  std::string language; // Whose driver to use when the arguments name no source.
  fs::path temporaries; // For objects that only pass from one command to the next.
};

// The languages whose compilers `request` needs; the last one's driver links.
Words languages_needed(const BuildRequest& request);

// The commands that carry out `request`, in order. `offcheck cc` and the tests' builds both come
// from here. Throws Error if a compiler is missing.
std::vector<Words> plan_build(const Configuration& configuration, const BuildRequest& request);

} // namespace offcheck
