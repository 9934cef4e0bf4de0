target_sources(offcheck-runtime PRIVATE devices/cuda/cubin.cpp)

# Only the toolkit's header is needed. The driver is opened at run time.
find_program(cuda_tool NAMES nvcc ptxas NO_CACHE)
set(beside_tool "")
if(cuda_tool)
  file(REAL_PATH ${cuda_tool} cuda_tool)
  cmake_path(SET beside_tool NORMALIZE ${cuda_tool}/../..)
endif()
set(cuda_roots ${CUDAToolkit_ROOT} $ENV{CUDAToolkit_ROOT} $ENV{CUDA_PATH} $ENV{CUDA_HOME}
  ${beside_tool} /usr/local/cuda)
find_path(OFFCHECK_CUDA_HEADERS cuda.h HINTS ${cuda_roots} PATH_SUFFIXES include
  DOC "The folder of the CUDA toolkit's cuda.h")

set(cuda_version 0)
if(EXISTS ${OFFCHECK_CUDA_HEADERS}/cuda.h)
  file(STRINGS ${OFFCHECK_CUDA_HEADERS}/cuda.h cuda_version REGEX "^#define CUDA_VERSION ")
  string(REGEX MATCH "[0-9]+" cuda_version "${cuda_version}")
endif()
if(NOT cuda_version GREATER_EQUAL 11040)
  message(STATUS "offcheck: the cuda device is off; it needs cuda.h from a CUDA toolkit of 11.4 or "
    "later, which -DCUDAToolkit_ROOT=FOLDER can name")
  return()
endif()
message(STATUS "offcheck: the cuda device is on, with ${OFFCHECK_CUDA_HEADERS}/cuda.h")
set(OFFCHECK_HAVE_CUDA ON)

set(cuda_sources api context cuda_device cuda_driver cuda_image cuda_kernel machine pinned_memory
  streams transfers)
list(TRANSFORM cuda_sources REPLACE ".+" "devices/cuda/\\0.cpp")
target_sources(offcheck-runtime PRIVATE ${cuda_sources})
# To name one of the system's own folders again would change their order.
set(cuda_include "")
if(NOT OFFCHECK_CUDA_HEADERS IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  set(cuda_include -isystem${OFFCHECK_CUDA_HEADERS})
endif()
set_property(SOURCE ${cuda_sources} APPEND PROPERTY COMPILE_OPTIONS ${cuda_include})
set_property(SOURCE devices/drivers.cpp APPEND PROPERTY COMPILE_DEFINITIONS OFFCHECK_HAVE_CUDA)

if(TARGET runtime-tests)
  include(stand_ins/cuda/part.cmake)
  include(devices/cuda/tests.cmake)
endif()
