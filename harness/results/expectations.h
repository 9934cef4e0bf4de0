#pragma once

#include "base/files.h"
#include "results/outcome.h"

#include <map>

namespace offcheck {

// A known failure.
struct Expectation {
  std::vector<Outcome> outcomes;
  std::string blame;
  std::string reason;
  std::string place; // "FILE:LINE" of the entry.
};

// By test id.
using Expectations = std::map<std::string, Expectation>;

// The entries of `file` that apply to a device and a runtime. Of two for one test, the later wins.
Expectations read_expectations(const fs::path& file, const std::string& device,
                               const std::string& runtime);

} // namespace offcheck
