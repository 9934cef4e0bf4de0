// What the lit substitutions expand to. Each returns its exit status.
#pragma once

#include "steps/attempt.h"

namespace offcheck {

// %build, %build-rejected and %compile.
int build_step(const Attempt& attempt, const std::string& kind, Words arguments);

// %run and %run-aborts.
int run_step(const Attempt& attempt, const std::string& kind, const Words& arguments);

// Follows the script. Reads lit's account of it from standard input, records the attempt, and
// prints whether to try again or else the verdict.
int finish_step(const Attempt& attempt);

} // namespace offcheck
