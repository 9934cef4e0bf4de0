// All that differs between NVIDIA and AMD GPUs. No other file of device-rtl asks which it is on.
#pragma once

#include <gpuintrin.h>
#include <stddef.h>
#include <stdint.h>

/// Follows the type of a variable of which each block has its own, in shared memory. It starts with
/// any contents.
#define OFFCHECK_PER_BLOCK __gpu_local __attribute__((loader_uninitialized))

namespace offcheck::device {

using LaneMask = uint64_t;

enum class Scope : int {
  Block = __MEMORY_SCOPE_WRKGRP,
  Device = __MEMORY_SCOPE_DEVICE,
  System = __MEMORY_SCOPE_SYSTEM,
};

#if defined(__NVPTX__)

/// Whether a lane that waits stops the other lanes of its warp.
inline constexpr bool kLockstep = false;
#define OFFCHECK_VENDOR_MATH_F64(name) __nv_##name
#define OFFCHECK_VENDOR_MATH_F32(name) __nv_##name##f

template <Scope scope>
void fence() {
  if constexpr (scope == Scope::Block)
    __nvvm_membar_cta();
  else if constexpr (scope == Scope::Device)
    __nvvm_membar_gl();
  else
    __nvvm_membar_sys();
}

/// For all threads of the block that have not exited. They must be at the same call.
inline void aligned_block_barrier() {
  __gpu_sync_threads();
}

/// The same, for threads that come from different calls.
inline void unaligned_block_barrier() {
  __nvvm_barrier_sync(1);
}

/// The value of the lane `distance` above, or the caller's own if that is past its group of
/// `width`.
inline uint32_t shuffle_down(LaneMask lanes, uint32_t value, uint32_t distance, uint32_t width) {
  return __nvvm_shfl_sync_down_i32(static_cast<uint32_t>(lanes), static_cast<int>(value),
                                   static_cast<int>(distance),
                                   static_cast<int>((32 - width) << 8 | 31));
}

inline constexpr double kClockTick = 1e-9;
inline uint64_t read_clock() {
  return __nvvm_read_ptx_sreg_globaltimer();
}

#elif defined(__AMDGPU__)

inline constexpr bool kLockstep = true;
#define OFFCHECK_VENDOR_MATH_F64(name) __ocml_##name##_f64
#define OFFCHECK_VENDOR_MATH_F32(name) __ocml_##name##_f32

template <Scope scope>
void fence() {
  __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, static_cast<int>(scope));
}

// The instruction orders no memory access by itself.
inline void aligned_block_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

inline void unaligned_block_barrier() {
  aligned_block_barrier();
}

inline uint32_t shuffle_down(LaneMask, uint32_t value, uint32_t distance, uint32_t width) {
  const uint32_t lane = __gpu_lane_id();
  const uint32_t source = (lane & (width - 1)) + distance < width ? lane + distance : lane;
  return __builtin_amdgcn_ds_bpermute(static_cast<int>(source * 4), static_cast<int>(value));
}

inline constexpr double kClockTick = 1e-8;
inline uint64_t read_clock() {
  return __builtin_readsteadycounter();
}

#endif

inline uint64_t shuffle_down(LaneMask lanes, uint64_t value, uint32_t distance, uint32_t width) {
  const uint64_t high = shuffle_down(lanes, static_cast<uint32_t>(value >> 32), distance, width);
  return high << 32 | shuffle_down(lanes, static_cast<uint32_t>(value), distance, width);
}

/// OpenMP kernels have one dimension.
inline uint32_t thread_in_block() {
  return __gpu_thread_id_x();
}
inline uint32_t block_threads() {
  return __gpu_num_threads_x();
}
inline uint32_t warp_size() {
  return __gpu_num_lanes();
}

/// Lets code that takes ordinary references work on a per-block variable.
template <typename Type>
Type& generic(__gpu_local Type& variable) {
  return *(Type*)&variable;
}

} // namespace offcheck::device
