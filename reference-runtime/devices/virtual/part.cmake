target_sources(offcheck-runtime PRIVATE
  devices/virtual/access_checker.cpp
  devices/virtual/access_log.cpp
  devices/virtual/arena.cpp
  devices/virtual/bad_access.cpp
  devices/virtual/block_failure.cpp
  devices/virtual/block_memory.cpp
  devices/virtual/block_run.cpp
  devices/virtual/guarded_arena.cpp
  devices/virtual/heap_blocks.cpp
  devices/virtual/image_shadow.cpp
  devices/virtual/services.cpp
  devices/virtual/shadow.cpp
  devices/virtual/virtual_device.cpp
  devices/virtual/virtual_image.cpp
  devices/virtual/virtual_launch.cpp
  devices/virtual/virtual_tracker.cpp
  devices/virtual/warp.cpp)

offcheck_runtime_tests(devices/virtual/marks_test.cpp devices/virtual/memory_test.cpp
  devices/virtual/warp_test.cpp)
