// What goes into an archive beside the recorded builds.
#pragma once

#include "pack/manifest.h"
#include "pack/staging.h"

namespace offcheck {

// This command, lit from the folder `lit_package`, and the tools for RUN lines.
void carry_harness(Staging& staging, const fs::path& lit_package);

// What the tests of `suite` use when they run, given their recordings in each of `builds`.
// Returns warnings about what cannot be carried.
Words carry_suite(const Staging& staging, const PackedSuite& suite, const Words& builds);

// The configuration's runtime, the reference runtime, and the libraries that they and `programs`
// need. Completes `packed` with where they went.
void carry_libraries(Staging& staging, const Configuration& configuration, Words programs,
                     PackedConfiguration& packed);

// offcheck's own files that run with programs, and so with the machine's libraries.
const Words& helpers_of_programs();

// For all that has been borrowed. Returns warnings about what has none that can be found.
Words carry_licences(const Staging& staging);

} // namespace offcheck
