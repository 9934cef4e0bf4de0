target_sources(offcheck-runtime PRIVATE diagnostics/faults/faults.cpp)
