add_executable(generate-matrix matrix/main.cpp matrix/matrix.cpp matrix/program.cpp)
target_include_directories(generate-matrix PRIVATE .)
target_link_libraries(generate-matrix PRIVATE fmt::fmt)
set_target_properties(generate-matrix PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/offcheck)
