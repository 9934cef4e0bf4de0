target_sources(offcheck-runtime PRIVATE
  diagnostics/checks/checks.cpp
  diagnostics/checks/device_watch.cpp
  diagnostics/checks/finding.cpp
  diagnostics/checks/finding_json.cpp
  diagnostics/checks/findings.cpp
  diagnostics/checks/host_memory.cpp
  diagnostics/checks/host_snapshot.cpp
  diagnostics/checks/known_contents.cpp
  diagnostics/json_text.cpp)

# It is loaded into other people's programs, so it is plain C and never sanitized. The compiler
# must not turn one of the allocator's functions into a call of another.
add_library(offcheck-heap MODULE diagnostics/checks/heap_preload.c)
target_include_directories(offcheck-heap PRIVATE .)
target_compile_options(offcheck-heap PRIVATE -fno-sanitize=all -fno-builtin)
target_link_options(offcheck-heap PRIVATE -fno-sanitize=all)
target_link_libraries(offcheck-heap PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(offcheck-heap PROPERTIES
  C_STANDARD 23 LIBRARY_OUTPUT_DIRECTORY ${OFFCHECK_LIB_DIR}/preload)
add_dependencies(omptarget22 offcheck-heap)
