# Settings and helpers that every part of the project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The command finds everything else relative to itself, so these three stay side by side.
set(OFFCHECK_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(OFFCHECK_LIB_DIR ${PROJECT_BINARY_DIR}/lib/offcheck)
set(OFFCHECK_SHARE_DIR ${PROJECT_BINARY_DIR}/share/offcheck)
file(MAKE_DIRECTORY ${OFFCHECK_BIN_DIR} ${OFFCHECK_LIB_DIR} ${OFFCHECK_SHARE_DIR})

add_compile_options(-Wall -Wextra -Wshadow)
if(OFFCHECK_SANITIZE)
  add_compile_options(-fsanitize=${OFFCHECK_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${OFFCHECK_SANITIZE})
endif()

if(OFFCHECK_BUILD_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

# offcheck_unit_test(NAME SOURCES file... [LIBRARIES target...])
# Builds a GoogleTest program and gives each of its cases to CTest.
function(offcheck_unit_test name)
  if(NOT OFFCHECK_BUILD_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  # Test bodies are large and run once: optimising them only lengthens the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()
