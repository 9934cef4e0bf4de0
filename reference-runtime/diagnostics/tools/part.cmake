target_sources(offcheck-runtime PRIVATE
  diagnostics/tools/caller.cpp
  diagnostics/tools/counter_files.cpp
  diagnostics/tools/device_counters.cpp
  diagnostics/tools/mapping_trace.cpp
  diagnostics/tools/ompt.cpp
  diagnostics/tools/raw_profile.cpp
  diagnostics/tools/timeline.cpp
  diagnostics/tools/timeline_file.cpp
  diagnostics/tools/tools.cpp
  diagnostics/tools/tracer.cpp
  diagnostics/tools/wording.cpp)
offcheck_runtime_tests(diagnostics/tools/tools_test.cpp)
