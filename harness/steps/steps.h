// What the lit substitutions expand to. Each returns its exit status.
#pragma once

#include "steps/attempt.h"

namespace offcheck {

// %build, %build-rejected and %compile.
int build_step(const Attempt& attempt, const std::string& kind, Words arguments);

// %run and %run-aborts.
int run_step(const Attempt& attempt, const std::string& kind, const Words& arguments);

// Either of those, by `kind`. A step that cannot be carried out is recorded as failed.
int carry_out_step(const Attempt& attempt, const std::string& kind, const Words& arguments);

// The same, but for an archive a build is recorded or replayed.
int take_step(const Attempt& attempt, const std::string& kind, const Words& arguments);

// Follows the script. Reads lit's account of it from standard input, records the attempt, and
// prints whether to try again or else the verdict.
//
// For a test without RUN lines it builds and runs first, so that the commonest kind of test costs
// one process instead of three.
int finish_step(const Attempt& attempt);

} // namespace offcheck
