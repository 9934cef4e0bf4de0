# Programs that the harness starts, so that it can use the runtime's knowledge and link none of it.
find_package(nlohmann_json REQUIRED)

# offcheck_inspector(NAME source...)
function(offcheck_inspector name)
  add_executable(${name} ${ARGN})
  target_compile_options(${name} PRIVATE -O1)
  target_link_libraries(${name} PRIVATE offcheck-runtime-archive nlohmann_json::nlohmann_json)
  target_link_options(${name} PRIVATE "LINKER:--gc-sections,--as-needed")
  set_target_properties(${name} PROPERTIES SKIP_BUILD_RPATH ON
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/offcheck)
endfunction()

offcheck_inspector(find-gpus inspect/find_gpus.cpp)
include(inspect/image.cmake)
