# The contract that every kind of device keeps. CTest runs it with the stand-in drivers; started by
# hand on a machine with a GPU, the program uses the real ones.
if(NOT TARGET runtime-tests)
  return()
endif()

set(samples ${CMAKE_CURRENT_BINARY_DIR}/contract-samples)
file(MAKE_DIRECTORY ${samples})
set(kinds host virtual-nvidia virtual-amd)
if(OFFCHECK_HAVE_CUDA)
  list(APPEND kinds cuda)
endif()
if(OFFCHECK_HAVE_HSA)
  list(APPEND kinds hsa)
endif()

add_executable(device-contract-tests devices/device_contract_test.cpp testing/device_contract.cpp)
target_compile_options(device-contract-tests PRIVATE -O0)
target_link_libraries(device-contract-tests PRIVATE runtime-fakes offcheck-runtime GTest::gtest_main)
target_precompile_headers(device-contract-tests REUSE_FROM runtime-concurrent-tests)

# Kernels take the harness and the virtual GPU to build.
if(OFFCHECK_BUILD_HARNESS AND OFFCHECK_BUILD_VIRTUAL_GPU)
  target_sources(device-contract-tests PRIVATE devices/kernel_contract_test.cpp)
  set_source_files_properties(devices/kernel_contract_test.cpp
    PROPERTIES COMPILE_DEFINITIONS OFFCHECK_CONTRACT_SAMPLES="${samples}")
  foreach(kind IN LISTS kinds)
    set(command $<TARGET_FILE:offcheck>)
    if(kind MATCHES "^(cuda|hsa)$")
      set(command ${PROJECT_SOURCE_DIR}/ci/stand-in)
    endif()
    add_test(NAME ContractSample.${kind} COMMAND ${command} cc --device ${kind} -- -shared -fPIC
      ${CMAKE_CURRENT_SOURCE_DIR}/testing/contract_kernels.cpp -o ${samples}/${kind}.so)
    set_tests_properties(ContractSample.${kind} PROPERTIES
      FIXTURES_SETUP contract-samples ENVIRONMENT OFFCHECK_BUILD=${PROJECT_BINARY_DIR})
  endforeach()
endif()

list(JOIN kinds "," required)
gtest_discover_tests(device-contract-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES
  TIMEOUT 300 FIXTURES_REQUIRED contract-samples ENVIRONMENT OFFCHECK_REQUIRED_DEVICES=${required}
  ENVIRONMENT_MODIFICATION LD_LIBRARY_PATH=path_list_prepend:${OFFCHECK_STAND_IN_DIR}/lib)
