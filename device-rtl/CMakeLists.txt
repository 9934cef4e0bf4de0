# The build for the host device, which is linked into x86-64 images.
add_library(device-rtl-host STATIC common/indirect_calls.cpp common/loops.cpp host/league.cpp)
target_include_directories(device-rtl-host PRIVATE
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/reference-runtime)
# Images have no C++ runtime and no sanitizer's.
target_compile_options(device-rtl-host PRIVATE -fno-exceptions -fno-rtti -fno-sanitize=all)
set_target_properties(device-rtl-host PROPERTIES
  OUTPUT_NAME ompdevice CXX_VISIBILITY_PRESET hidden
  ARCHIVE_OUTPUT_DIRECTORY ${OFFCHECK_LIB_DIR}/device-rtl/host)
