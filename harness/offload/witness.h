#pragma once

#include "base/environment.h"
#include "base/text.h"

#include <cstdint>

namespace offcheck {

// What was seen of a program from outside, whichever runtime it used.
struct Testimony {
  bool started = false;   // The program got past the dynamic loader.
  uint64_t launches = 0;  // Kernels that ran on a device.
  uint64_t fallbacks = 0; // Launches that the runtime declined, leaving the region to the host.
  Words runtimes;         // The libomptarget or libgomp files that served it.
  bool stand_in = false;  // A kernel ran with a stand-in driver or a virtual GPU's image loaded.
};

// Makes the programs started with `environment` report to `ledger`.
void summon_witness(Environment& environment, const fs::path& ledger);

Testimony read_testimony(const fs::path& ledger);

} // namespace offcheck
