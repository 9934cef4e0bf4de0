target_sources(offcheck-harness PRIVATE
  commands/mutate.cpp mutate/campaign.cpp mutate/faults.cpp run/quiet_run.cpp)

# It shares the layouts of LLVM's interface with the runtime, and none of its code.
add_library(offcheck-mutant MODULE mutate/wrapper/constructs.cpp mutate/wrapper/copies.cpp
  mutate/wrapper/items.cpp mutate/wrapper/routines.cpp mutate/wrapper/tasks.cpp
  mutate/wrapper/wrapper.cpp)
target_include_directories(offcheck-mutant PRIVATE . ${PROJECT_SOURCE_DIR}/reference-runtime)
target_compile_options(offcheck-mutant PRIVATE -fno-sanitize=all)
target_link_options(offcheck-mutant PRIVATE -fno-sanitize=all -static-libstdc++
  "LINKER:--exclude-libs,ALL")
target_link_libraries(offcheck-mutant PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(offcheck-mutant PROPERTIES CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON LIBRARY_OUTPUT_DIRECTORY ${OFFCHECK_LIB_DIR}/preload)
add_dependencies(offcheck offcheck-mutant)
