#pragma once

#include "base/json.h"
#include "toolchain/configuration.h"

namespace offcheck {

// The `device` of results and of benchmarks.
Json describe_device(const Configuration& configuration);

// For a device that turns out to have run kernels behind a stand-in driver, or on a virtual GPU.
void mark_as_stand_in(Configuration& configuration);

} // namespace offcheck
