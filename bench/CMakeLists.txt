# The benchmarks are offloading programs, so the compiler that builds them must be clang 22.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND OR NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang
    OR NOT CMAKE_CXX_COMPILER_VERSION MATCHES "^22\\." OR NOT CMAKE_C_COMPILER_ID STREQUAL Clang)
  message(STATUS "offcheck: benchmarks are off; they need Google Benchmark and clang 22")
  return()
endif()

set(bench_dir ${PROJECT_BINARY_DIR}/libexec/offcheck/bench)
set(offload_flags -fopenmp -fopenmp-version=52 -fopenmp-targets=x86_64-pc-linux-gnu)

function(offcheck_offload_program target file)
  add_executable(${target} ${ARGN})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME name)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${bench_dir}/${folder} SKIP_BUILD_RPATH ON)
  target_compile_options(${target} PRIVATE ${offload_flags})
  target_link_options(${target} PRIVATE ${offload_flags}
    "SHELL:-Xoffload-linker $<TARGET_FILE:device-rtl-host>")
  add_dependencies(${target} device-rtl-host)
endfunction()

function(offcheck_benchmark name)
  offcheck_offload_program(bench-${name} ${name} ${ARGN})
  target_link_libraries(bench-${name} PRIVATE benchmark::benchmark_main)
endfunction()

offcheck_benchmark(operations launch.cpp mapping.cpp present_table.cpp process.cpp update.cpp)
offcheck_offload_program(bench-one-region programs/one-region one_region.c)

offcheck_benchmark(kernel-table kernel_table.cpp many_kernels.c)
# Optimising 10,000 regions takes clang minutes.
set_source_files_properties(many_kernels.c PROPERTIES COMPILE_OPTIONS -O0)

foreach(count 10 1000)
  offcheck_benchmark(indirect-table-${count} indirect_table.cpp)
  target_compile_definitions(bench-indirect-table-${count} PRIVATE FUNCTIONS=TIMES_${count})
endforeach()
