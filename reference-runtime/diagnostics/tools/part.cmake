target_sources(offcheck-runtime PRIVATE diagnostics/tools/tools.cpp)
