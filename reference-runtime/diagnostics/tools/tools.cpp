#include "diagnostics/tools/tools.h"

#include "diagnostics/tools/counter_files.h"
#include "diagnostics/tools/ompt.h"
#include "diagnostics/tools/timeline.h"
#include "diagnostics/tools/tracer.h"

namespace offcheck {

void start_tools(const Settings& settings) {
  set_trace_bits(settings.trace_bits);
  if (!settings.profile_file.empty())
    start_timeline(settings.profile_file);
  start_ompt();
  start_counter_files();
}

} // namespace offcheck
