#include "cache/trace.h"

#include "base/installation.h"
#include "base/text.h"

namespace offcheck {

void start_trace(Environment& environment, const fs::path& file) {
  write_file(file, "");
  environment[OFFCHECK_TRACE_VARIABLE] = file;
  add_preload(environment, installation::lib() / "preload/liboffcheck-trace.so");
}

Trace read_trace(const fs::path& file) {
  Trace trace;
  for (const std::string& event : split(try_read_file(file).value_or(""), {"\0", 1}))
    trace.emplace(static_cast<TraceEvent>(event.front()), event.substr(1));
  return trace;
}

} // namespace offcheck
