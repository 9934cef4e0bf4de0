# Imitations of the vendors' libraries, for tests. They run kernels on the virtual GPU.
set(OFFCHECK_STAND_IN_DIR ${PROJECT_BINARY_DIR}/stand-in)

if(OFFCHECK_BUILD_TESTS)
  add_library(stand-in-base STATIC stand_ins/stand_in.cpp)
  set_target_properties(stand-in-base PROPERTIES CXX_VISIBILITY_PRESET hidden)
  target_link_libraries(stand-in-base PUBLIC offcheck-runtime-archive)
endif()

# offcheck_stand_in(TARGET FILE_NAME source...)
function(offcheck_stand_in target file_name)
  if(NOT OFFCHECK_BUILD_TESTS)
    return()
  endif()
  add_library(${target} SHARED ${ARGN})
  target_link_libraries(${target} PRIVATE stand-in-base)
  target_compile_options(${target} PRIVATE -O1)
  target_link_options(${target} PRIVATE "LINKER:--gc-sections,--as-needed,-z,nodelete,-z,defs")
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${file_name} SUFFIX ""
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON SKIP_BUILD_RPATH ON
    LIBRARY_OUTPUT_DIRECTORY ${OFFCHECK_STAND_IN_DIR}/lib)
  if(OFFCHECK_SANITIZE)
    # A sanitizer's own symbols come from the program.
    target_link_options(${target} PRIVATE "LINKER:-z,undefs")
  endif()
endfunction()

include(stand_ins/twin_link.cmake)
