# The tests run against the stand-in, with cubins that the toolkit builds.
find_program(OFFCHECK_PTXAS ptxas HINTS ${OFFCHECK_CUDA_HEADERS}/../bin)
find_program(OFFCHECK_NVLINK nvlink HINTS ${OFFCHECK_CUDA_HEADERS}/../bin)
if(NOT OFFCHECK_PTXAS OR NOT OFFCHECK_NVLINK OR cuda_version LESS 12010)
  message(STATUS "offcheck: the cuda device's own tests are off; they need ptxas and nvlink of "
    "CUDA 12.1 or later")
  return()
endif()

set(cuda_samples ${CMAKE_CURRENT_BINARY_DIR}/cuda-samples)
set(cuda_sample ${CMAKE_CURRENT_SOURCE_DIR}/devices/cuda/testing/sample.ptx)
file(MAKE_DIRECTORY ${cuda_samples})
foreach(architecture sm_90 sm_90a)
  set(stem ${cuda_samples}/${architecture})
  add_custom_command(OUTPUT ${stem}.cubin DEPENDS ${cuda_sample} VERBATIM
    COMMAND ${OFFCHECK_PTXAS} -arch ${architecture} -c ${cuda_sample} -o ${stem}.o
    COMMAND ${OFFCHECK_NVLINK} -arch ${architecture} --suppress-stack-size-warning ${stem}.o
      -o ${stem}.cubin)
endforeach()

offcheck_unit_test(cuda-tests
  SOURCES
    devices/cuda/cubin_test.cpp
    devices/cuda/cuda_driver_test.cpp
    devices/cuda/cuda_failure_test.cpp
    devices/cuda/cuda_kernel_test.cpp
    devices/cuda/cuda_memory_test.cpp
    devices/cuda/testing/fixture.cpp
    stand_ins/cuda/rules_test.cpp
    ${cuda_samples}/sm_90.cubin
    ${cuda_samples}/sm_90a.cubin
  LIBRARIES runtime-fakes offcheck-runtime-archive stand-in-cuda)
target_compile_options(cuda-tests PRIVATE ${cuda_include})
target_compile_definitions(cuda-tests PRIVATE OFFCHECK_CUDA_SAMPLES="${cuda_samples}")
# Unlike a RUNPATH, an RPATH comes before a real driver on LD_LIBRARY_PATH.
target_link_options(cuda-tests PRIVATE LINKER:--disable-new-dtags)
target_precompile_headers(cuda-tests PRIVATE
  <absl/container/btree_map.h> <absl/container/inlined_vector.h> <absl/functional/function_ref.h>
  <gmock/gmock.h> <condition_variable> <span> <thread>)
