target_sources(offcheck-runtime PRIVATE devices/cuda/cubin.cpp)
