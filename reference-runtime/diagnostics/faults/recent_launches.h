// The ring of the last launches, for OFFLOAD_TRACK_NUM_KERNEL_LAUNCH_TRACES.
#pragma once

#include <cstddef>
#include <string>

namespace offcheck {

/// Called once, before the first launch.
void keep_recent_launches(std::size_t count);

/// Indented lines, newest launch first, with a newline before each. Nothing if none is kept.
std::string describe_recent_launches();

} // namespace offcheck
