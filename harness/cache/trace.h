#pragma once

#include "base/environment.h"
#include "cache/trace_format.h"

#include <set>

namespace offcheck {

// The paths that a build's processes used, and how.
using Trace = std::set<std::pair<TraceEvent, std::string>>;

// Makes the processes started with `environment` write a trace to `file`.
void start_trace(Environment& environment, const fs::path& file);

// Empty if the trace was lost.
Trace read_trace(const fs::path& file);

} // namespace offcheck
