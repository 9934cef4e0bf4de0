target_sources(offcheck-runtime PRIVATE
  devices/virtual/arena.cpp
  devices/virtual/block_failure.cpp
  devices/virtual/block_memory.cpp
  devices/virtual/block_run.cpp
  devices/virtual/services.cpp
  devices/virtual/virtual_device.cpp
  devices/virtual/virtual_image.cpp
  devices/virtual/virtual_launch.cpp
  devices/virtual/warp.cpp)

offcheck_runtime_tests(devices/virtual/memory_test.cpp devices/virtual/warp_test.cpp)
