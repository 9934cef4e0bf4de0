# The benchmarks are offloading programs, so the compiler that builds them must be clang 22.
# Those for the vendors' GPUs are built on demand, from programs.toml.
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

if(NOT OFFCHECK_BUILD_VIRTUAL_GPU)
  return()
endif()

# The same flags as the llvm-22 toolchain file gives these devices.
set(flags_nvptx64 --offload-arch=sm_90 -foffload-lto --cuda-path=/nonexistent --cuda-feature=+ptx88)
set(link_flags_nvptx64
  -Wl,--device-compiler=--cuda-path=/nonexistent -Wl,--device-compiler=--cuda-feature=+ptx88)
set(flags_amdgcn --offload-arch=gfx90a --rocm-path=/nonexistent)

# Adds the target bench-DEVICE-NAME, with its program in the device's own folder.
function(offcheck_virtual_benchmark device processor name)
  set(target bench-${device}-${name})
  set(flags -fopenmp -fopenmp-version=52 -nogpulib ${flags_${processor}})
  set(archive ${OFFCHECK_LIB_DIR}/device-rtl/${processor}/libompdevice.a)
  add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${bench_dir}/${device} SKIP_BUILD_RPATH ON
    LINK_DEPENDS "${archive};$<TARGET_FILE:offcheck-retarget>;${OFFCHECK_LIB_DIR}/virtual/support.bc")
  target_compile_options(${target} PRIVATE ${flags})
  target_link_options(${target} PRIVATE ${flags} ${link_flags_${processor}} -fuse-ld=lld
    -Wl,--device-compiler=-B${OFFCHECK_LIB_DIR}/virtual "SHELL:-Xoffload-linker ${archive}")
  target_link_libraries(${target} PRIVATE benchmark::benchmark_main)
  add_dependencies(${target} device-rtl-${processor} offcheck-retarget)
endfunction()

set(devices virtual-nvidia virtual-amd)
set(processors nvptx64 amdgcn)
foreach(device processor IN ZIP_LISTS devices processors)
  offcheck_virtual_benchmark(${device} ${processor} device device.cpp)
  foreach(count 10 1000)
    offcheck_virtual_benchmark(${device} ${processor} indirect-table-${count} indirect_table.cpp)
    target_compile_definitions(bench-${device}-indirect-table-${count}
      PRIVATE FUNCTIONS=TIMES_${count})
  endforeach()
endforeach()
