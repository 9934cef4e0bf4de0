target_sources(offcheck-runtime PRIVATE diagnostics/checks/checks.cpp)
