// What all of a process's NVIDIA GPUs have in common.
#pragma once

#include "devices/cuda/pinned_memory.h"
#include "devices/memory_pool.h"

#include <deque>

namespace offcheck::cuda {

/// Calls the driver's allocator for that kind of memory, in the context that is current.
MemoryPool::Source memory_source(const Api& api, MemoryKind kind);

/// How much idle memory a pool may keep. None when allocations are tracked, so that the use of
/// freed memory can fault.
inline std::size_t pool_capacity(const Settings& settings, std::size_t usual) {
  return settings.track_allocations ? 0 : usual;
}

struct Machine {
  /// Starts the driver. Throws Error, which says what is missing, unless there is a GPU.
  Machine(const Settings& settings, const char* library);
  ~Machine();

  /// Gives back idle page-locked and managed memory.
  void trim() noexcept;

  const Settings settings;
  const Api api;
  int driver_version = 0; ///< As in 12040 for CUDA 12.4.
  std::deque<Context> contexts;
  /// Any device may use and free what is in these.
  MemoryPool host_pool, managed_pool;
  PinnedMemory pinned;
};

/// As in "12.4" for 12040.
std::string version_text(int version);

} // namespace offcheck::cuda
