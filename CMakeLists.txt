cmake_minimum_required(VERSION 3.25)
project(offcheck VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Conformance and performance tests for OpenMP offloading")

option(OFFCHECK_BUILD_TESTS "Build offcheck's own unit tests" ${PROJECT_IS_TOP_LEVEL})
option(OFFCHECK_BUILD_HARNESS "Build the offcheck command" ON)
option(OFFCHECK_BUILD_BENCHMARKS "Build the programs that offcheck bench runs" ${PROJECT_IS_TOP_LEVEL})
option(OFFCHECK_BUILD_VIRTUAL_GPU "Build device-rtl for GPUs, and the tool that retargets it" ON)
set(OFFCHECK_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(cmake/Conventions.cmake)
include(cmake/VirtualGpu.cmake)

add_subdirectory(reference-runtime)
add_subdirectory(device-rtl)
if(OFFCHECK_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(OFFCHECK_BUILD_HARNESS)
  add_subdirectory(harness)
endif()
include(cmake/CheckOffload.cmake)
