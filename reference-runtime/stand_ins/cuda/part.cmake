offcheck_stand_in(stand-in-cuda libcuda.so.1
  stand_ins/cuda/copies.cpp
  stand_ins/cuda/gpus.cpp
  stand_ins/cuda/launches.cpp
  stand_ins/cuda/memory.cpp
  stand_ins/cuda/modules.cpp
  stand_ins/cuda/state.cpp
  stand_ins/cuda/streams.cpp)
target_compile_options(stand-in-cuda PRIVATE ${cuda_include})
target_precompile_headers(stand-in-cuda PRIVATE
  <absl/functional/function_ref.h> <algorithm> <condition_variable> <deque> <functional> <map> <set>
  <span> <unordered_map>)
