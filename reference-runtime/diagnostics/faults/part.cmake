# libdw is opened only when a report is made, so only its headers are needed here.
find_path(OFFCHECK_LIBDW_HEADERS elfutils/libdw.h REQUIRED)
target_include_directories(offcheck-runtime SYSTEM PRIVATE ${OFFCHECK_LIBDW_HEADERS})

target_sources(offcheck-runtime PRIVATE
  diagnostics/faults/debug_info.cpp
  diagnostics/faults/faults.cpp
  diagnostics/faults/guarded_memory.cpp
  diagnostics/faults/kernel_fault.cpp
  diagnostics/faults/leaks.cpp
  diagnostics/faults/ledger.cpp
  diagnostics/faults/memory_watch.cpp
  diagnostics/faults/recent_launches.cpp
  diagnostics/faults/record.cpp
  diagnostics/faults/running_kernel.cpp
  diagnostics/faults/signals.cpp
  diagnostics/faults/stack.cpp
  diagnostics/faults/verdict.cpp)

offcheck_runtime_tests(diagnostics/faults/guarded_memory_test.cpp diagnostics/faults/ledger_test.cpp)
