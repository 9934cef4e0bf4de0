// Reads the counters of instrumented code back from a device.
#pragma once

#include "diagnostics/events.h"
#include "diagnostics/tools/raw_profile.h"

namespace offcheck {

/// Nothing if the image is not instrumented. Throws Error if it is, but cannot be read.
std::optional<Profile> read_counters(const ImageEvent& event);

} // namespace offcheck
