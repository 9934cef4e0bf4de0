find_package(nlohmann_json REQUIRED)
target_sources(offcheck-runtime PRIVATE devices/hsa/code_object.cpp devices/hsa/target_id.cpp)
target_link_libraries(offcheck-runtime PRIVATE nlohmann_json::nlohmann_json)
offcheck_runtime_tests(devices/hsa/code_object_test.cpp)

include(devices/hsa/find_headers.cmake)
if(NOT EXISTS "${OFFCHECK_HSA_HEADERS}/hsa.h")
  message(STATUS "offcheck: the hsa device is off; it needs hsa/hsa.h or hsa.h "
    "(package libhsa-runtime-dev, or set ROCM_PATH)")
  return()
endif()
message(STATUS "offcheck: the hsa device is on, with ${OFFCHECK_HSA_HEADERS}/hsa.h")
set(OFFCHECK_HAVE_HSA ON)

block()
  # AMD's attributes are passed as values that lie outside the standard's enumerations.
  set(options -isystem${OFFCHECK_HSA_HEADERS} -fno-sanitize=enum)

  set(sources api.cpp copy_batch.cpp executable.cpp hsa_device.cpp hsa_driver.cpp hsa_image.cpp
    hsa_kernel.cpp kernel_arguments.cpp pinned_memory.cpp pooled_memory.cpp queue.cpp session.cpp
    signals.cpp topology.cpp)
  list(TRANSFORM sources PREPEND devices/hsa/)
  target_sources(offcheck-runtime PRIVATE ${sources})
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${options})
  set_property(SOURCE devices/drivers.cpp APPEND PROPERTY COMPILE_DEFINITIONS OFFCHECK_HAVE_HSA)

  if(TARGET runtime-tests)
    include(devices/hsa/tests.cmake)
  endif()
endblock()
