# The build for the host device, which is linked into x86-64 images.
add_library(device-rtl-host STATIC common/indirect_calls.cpp common/loops.cpp
  common/profiles.cpp host/league.cpp)
target_include_directories(device-rtl-host PRIVATE
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/reference-runtime)
# Images have no C++ runtime and no sanitizer's.
target_compile_options(device-rtl-host PRIVATE -fno-exceptions -fno-rtti -fno-sanitize=all)
set_target_properties(device-rtl-host PROPERTIES
  OUTPUT_NAME ompdevice CXX_VISIBILITY_PRESET hidden
  ARCHIVE_OUTPUT_DIRECTORY ${OFFCHECK_LIB_DIR}/device-rtl/host)

# The builds for GPUs are bitcode, which goes unchanged to hardware and to the virtual GPU.
if(NOT OFFCHECK_BUILD_VIRTUAL_GPU)
  return()
endif()

set(gpu_sources
  common/indirect_calls.cpp
  common/loops.cpp
  common/profiles.cpp
  fortran/allocation.cpp
  fortran/assignment.cpp
  fortran/characters.cpp
  fortran/pointers.cpp
  fortran/print.cpp
  fortran/reductions.cpp
  fortran/remainders.cpp
  fortran/stop.cpp
  gpu/allocators.cpp
  gpu/critical.cpp
  gpu/detached_tasks.cpp
  gpu/dispatched_loops.cpp
  gpu/heap.cpp
  gpu/kernel.cpp
  gpu/kernel_language.cpp
  gpu/lane_turns.cpp
  gpu/locks.cpp
  gpu/output.cpp
  gpu/parallel.cpp
  gpu/reductions.cpp
  gpu/routines.cpp
  gpu/shared_stack.cpp
  gpu/static_loops.cpp
  gpu/synchronisation.cpp
  gpu/tasks.cpp
  gpu/workers.cpp
  libc/abs.cpp
  libc/bessel.cpp
  libc/complex_arithmetic.cpp
  libc/complex_math.cpp
  libc/malloc.cpp
  libc/math.cpp
  libc/static_guards.cpp
  libc/stdio.cpp
  libc/string.cpp)

# No processor is named for AMD, so the archive suits them all. sm_70 is the first NVIDIA GPU whose
# lanes can wait for each other.
set(flags_nvptx64 --target=nvptx64-nvidia-cuda -march=sm_70 --cuda-feature=+ptx88)
set(flags_amdgcn --target=amdgcn-amd-amdhsa)

foreach(target nvptx64 amdgcn)
  set(objects "")
  foreach(source IN LISTS gpu_sources)
    string(MAKE_C_IDENTIFIER ${source} stem)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${target}/${stem}.bc)
    # A freestanding function is never inlined into an ordinary one. That suits the libraries, in
    # which the compiler must not take a function for the one that it knows by that name.
    if(source MATCHES "^(libc|fortran)/" AND NOT source STREQUAL "libc/math.cpp")
      set(environment -ffreestanding)
    else()
      set(environment -nostdlibinc)
    endif()
    # Not -flto: with it, optimised Generic kernels lose their worker loop.
    offcheck_compile_bitcode(${object} ${source} ${flags_${target}}
      ${environment} -nogpulib -fconvergent-functions -I${CMAKE_CURRENT_SOURCE_DIR})
    list(APPEND objects ${object})
  endforeach()
  set(archive ${OFFCHECK_LIB_DIR}/device-rtl/${target}/libompdevice.a)
  file(MAKE_DIRECTORY ${OFFCHECK_LIB_DIR}/device-rtl/${target})
  add_custom_command(OUTPUT ${archive} DEPENDS ${objects} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E rm -f ${archive}
    COMMAND ${OFFCHECK_LLVM_AR} rcs ${archive} ${objects})
  add_custom_target(device-rtl-${target} ALL DEPENDS ${archive})
endforeach()
