// A packed test's script runs twice. Where it is packed, its programs are left out and its builds
// are recorded. Where it is unpacked, the builds are replayed and the programs run.
//
// `kind` is that of a build step, or "tool" for any other command that needs the packing machine.
#pragma once

#include "pack/recording.h"
#include "pack/relocation.h"
#include "steps/attempt.h"

namespace offcheck {

// Carries the command out, and notes all that it did. Returns its exit status.
int record_step(const Attempt& attempt, const std::string& kind, const Words& arguments);

// Stores what has been noted of the test, with `account` from the lit glue.
Recording finish_recording(const Attempt& attempt, const Json& account);

// Does again what record_step() noted.
int replay_step(const Attempt& attempt, const std::string& kind, const Words& arguments);

// A packed program prints its sources' paths as they were when it was built. This makes them the
// paths that the script and the user know.
void relocate_output(const Attempt& attempt, Ending& ending);

// From the packing machine's paths to this attempt's.
Relocation relocation_for(const Attempt& attempt, const Recording& recording);

// Describes the command that this process stands for, and counts it. Standard input may be read,
// but stays readable.
Request make_request(const Attempt& attempt, const std::string& kind, const Words& arguments,
                     const Relocation& relocation);

// Makes and returns a second name for the suite's root, which relocation can change in programs.
fs::path link_to_suite(const Attempt& attempt);

// Ends as the command did: returns its status, or dies by its signal.
int end_like(const Attempt& attempt, const RecordedCommand& command);

} // namespace offcheck
