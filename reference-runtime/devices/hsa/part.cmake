find_package(nlohmann_json REQUIRED)
target_sources(offcheck-runtime PRIVATE devices/hsa/code_object.cpp devices/hsa/target_id.cpp)
target_link_libraries(offcheck-runtime PRIVATE nlohmann_json::nlohmann_json)

# The folder of hsa.h itself, which is include/hsa or, in older releases of ROCm, include.
find_path(OFFCHECK_HSA_HEADERS hsa_ext_amd.h HINTS ENV ROCM_PATH PATHS /opt/rocm
  PATH_SUFFIXES include/hsa include hsa)
if(NOT EXISTS "${OFFCHECK_HSA_HEADERS}/hsa.h")
  message(STATUS "offcheck: the hsa device is off; it needs hsa/hsa.h or hsa.h "
    "(package libhsa-runtime-dev, or set ROCM_PATH)")
  return()
endif()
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

  set(sources agents.cpp dispatch.cpp executables.cpp library.cpp loader.cpp memory.cpp queries.cpp
    queues.cpp signals.cpp)
  list(TRANSFORM sources PREPEND stand_ins/hsa/)
  offcheck_stand_in(stand-in-hsa libhsa-runtime64.so.1 ${sources})
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${options})
endblock()
  # AMD's attributes are passed as values that lie outside the standard's enumerations.
  set(options -isystem${OFFCHECK_HSA_HEADERS} -fno-sanitize=enum)

