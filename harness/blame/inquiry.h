#pragma once

#include "blame/rules.h"
#include "run/plan.h"

namespace offcheck {

struct Failure {
  const Batch* batch;
  const TestRecord* test;
};

// Runs each failed test again in the ways that can tell whose fault it is. The answers are in the
// order of `failures`.
std::vector<Blame> find_blame(const std::vector<Failure>& failures, const RunOptions& options,
                              const fs::path& scratch);

} // namespace offcheck
