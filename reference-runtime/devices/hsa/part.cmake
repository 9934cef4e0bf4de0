find_package(nlohmann_json REQUIRED)
target_sources(offcheck-runtime PRIVATE devices/hsa/code_object.cpp devices/hsa/target_id.cpp)
target_link_libraries(offcheck-runtime PRIVATE nlohmann_json::nlohmann_json)
