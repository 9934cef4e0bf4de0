add_library(image-reader STATIC inspect/image_contents.cpp inspect/image_entries.cpp
  inspect/image_kernels.cpp inspect/image_report.cpp)
target_compile_options(image-reader PRIVATE -O0)
target_link_libraries(image-reader PUBLIC offcheck-runtime-archive
  PRIVATE nlohmann_json::nlohmann_json)

offcheck_inspector(describe-image inspect/image_main.cpp)
target_link_libraries(describe-image PRIVATE image-reader)

if(TARGET runtime-tests)
  offcheck_runtime_tests(inspect/image_test.cpp)
  target_link_libraries(runtime-tests PRIVATE image-reader)
endif()
