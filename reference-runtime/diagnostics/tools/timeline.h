// The timeline that LIBOMPTARGET_PROFILE asks for.
#pragma once

#include <string>

namespace offcheck {

/// Throws Error if the file cannot be written.
void start_timeline(const std::string& path);

} // namespace offcheck
