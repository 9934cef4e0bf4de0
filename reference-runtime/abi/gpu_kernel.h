// What the compiler, the runtime and device-rtl tell each other about an OpenMP kernel on a GPU.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace offcheck::abi {

enum class ExecutionMode : uint8_t {
  /// No OpenMP state at all: `ompx_bare` and CUDA.
  Bare = 0,
  /// One thread runs the region, and the others wait for parallel regions to work on.
  Generic = 1,
  /// All threads run all of the region.
  Spmd = 2,
  /// Written as Generic, and turned into Spmd by the optimiser.
  Converted = 3,
};

inline bool runs_on_all_threads(ExecutionMode mode) {
  return (static_cast<uint8_t>(mode) & static_cast<uint8_t>(ExecutionMode::Spmd)) != 0;
}

/// The start of the constant that the compiler emits beside each kernel that is not Bare. A bound
/// that is not above zero is no bound.
struct KernelEnvironment {
  uint8_t uses_runtime_worker_loop; ///< Otherwise the optimiser has written one, or none is needed.
  uint8_t may_nest;
  ExecutionMode mode;
  int32_t min_threads;
  int32_t max_threads;
  int32_t min_teams;
  int32_t max_teams;
  int32_t reduction_size; ///< Bytes for one team's results.
  int32_t reduction_records;
};
static_assert(sizeof(KernelEnvironment) == 28 && offsetof(KernelEnvironment, mode) == 2);
static_assert(offsetof(KernelEnvironment, min_threads) == 4);
static_assert(offsetof(KernelEnvironment, max_threads) == 8);
static_assert(offsetof(KernelEnvironment, min_teams) == 12);
static_assert(offsetof(KernelEnvironment, max_teams) == 16);
static_assert(offsetof(KernelEnvironment, reduction_size) == 20);

/// What a kernel's first parameter points to. It is null for a launch that needs none of this.
/// The room for one team's reduction results follows.
struct alignas(64) LaunchEnvironment {
  uint32_t thread_limit; ///< 0 if all of the block's threads, or all of its workers, may be used.
  uint32_t reduction_lock;
  uint32_t teams_reduced;
};
static_assert(sizeof(LaunchEnvironment) == 64 && offsetof(LaunchEnvironment, reduction_lock) == 4);
static_assert(offsetof(LaunchEnvironment, teams_reduced) == 8);

inline constexpr uint32_t kMostBlockThreads = 1024;

/// In a Generic kernel this thread runs the region, and the threads below it are the workers. It
/// has a warp to itself, as a warp in lockstep could not wait and work at once.
inline uint32_t main_thread_of(uint32_t block_threads, uint32_t warp_size) {
  return (block_threads - 1) & ~(warp_size - 1);
}

} // namespace offcheck::abi
