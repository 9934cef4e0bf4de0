# The stand-in runtime, and the tests of it and of the back end.
set(sources agents dispatch executables library loader memory queries queues signals)
list(TRANSFORM sources REPLACE ".+" "stand_ins/hsa/\\0.cpp")
offcheck_stand_in(stand-in-hsa libhsa-runtime64.so.1 ${sources})
set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${options})

add_test(NAME HsaHeaders.AreFoundInBothLayouts COMMAND ${CMAKE_COMMAND}
  -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/hsa-layouts -P ${CMAKE_CURRENT_LIST_DIR}/find_headers_test.cmake)

if(NOT OFFCHECK_CLANG)
  message(STATUS "offcheck: the hsa device's unit tests are off; they need clang-22 and lld-22")
  return()
endif()

set(source ${CMAKE_CURRENT_SOURCE_DIR}/devices/hsa/testing/sample_kernels.c)
set(samples ${CMAKE_CURRENT_BINARY_DIR}/hsa-sample-)
foreach(version 5 6)
  add_custom_command(OUTPUT ${samples}${version}.so DEPENDS ${source} VERBATIM
    COMMAND ${OFFCHECK_CLANG} -x c --target=amdgcn-amd-amdhsa -mcpu=gfx90a -O1 -ffreestanding
      -mcode-object-version=${version} -nogpulib -nostdlib -fvisibility=protected -Wall -Wextra
      ${source} -o ${samples}${version}.so)
endforeach()

set(sources devices/hsa/hsa_device_test.cpp devices/hsa/hsa_driver_test.cpp
  devices/hsa/hsa_kernel_test.cpp devices/hsa/testing/fixtures.cpp stand_ins/hsa/rules_test.cpp)
offcheck_unit_test(hsa-tests SOURCES ${sources} ${samples}5.so ${samples}6.so
  LIBRARIES runtime-fakes offcheck-runtime)
add_dependencies(hsa-tests stand-in-hsa)
target_precompile_headers(hsa-tests REUSE_FROM runtime-concurrent-tests)
set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${options})
set_property(SOURCE devices/hsa/testing/fixtures.cpp PROPERTY COMPILE_DEFINITIONS
  OFFCHECK_STAND_IN="$<TARGET_FILE:stand-in-hsa>" OFFCHECK_SAMPLES="${samples}")
