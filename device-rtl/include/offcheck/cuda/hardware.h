// All that differs between NVIDIA GPUs, AMD GPUs and the host's pass over the same source.
#pragma once

#include <offcheck/cuda/language.h>

#if defined(__NVPTX__) || defined(__AMDGPU__)
#include <gpuintrin.h>
#else
// The host's pass checks device code and emits none of it, so declarations are enough.
__device__ unsigned __gpu_thread_id(int axis);
__device__ unsigned __gpu_num_threads(int axis);
__device__ unsigned __gpu_block_id(int axis);
__device__ unsigned __gpu_num_blocks(int axis);
#endif

namespace __offcheck {

/// A bit for each lane of a warp, wide enough for AMD's 64.
using LaneMask = unsigned long long;

enum class Shuffle { Index, Up, Down, Butterfly };

} // namespace __offcheck

#if defined(__NVPTX__)

__device__ constexpr int warpSize = 32;

// __syncthreads is built in.
__OFFCHECK_INLINE int __syncthreads_count(int predicate) {
  return __nvvm_bar0_popc(predicate);
}
__OFFCHECK_INLINE int __syncthreads_and(int predicate) {
  return __nvvm_bar0_and(predicate);
}
__OFFCHECK_INLINE int __syncthreads_or(int predicate) {
  return __nvvm_bar0_or(predicate);
}

__OFFCHECK_INLINE void __threadfence_block() {
  __nvvm_membar_cta();
}
__OFFCHECK_INLINE void __threadfence() {
  __nvvm_membar_gl();
}
__OFFCHECK_INLINE void __threadfence_system() {
  __nvvm_membar_sys();
}

__OFFCHECK_INLINE void __syncwarp(__offcheck::LaneMask lanes = ~0ULL) {
  __nvvm_bar_warp_sync(static_cast<unsigned>(lanes));
}
__OFFCHECK_INLINE __offcheck::LaneMask __activemask() {
  return __nvvm_activemask();
}
__OFFCHECK_INLINE __offcheck::LaneMask __ballot_sync(__offcheck::LaneMask lanes, int predicate) {
  return __nvvm_vote_ballot_sync(static_cast<unsigned>(lanes), predicate != 0);
}

namespace __offcheck {

__OFFCHECK_INLINE int shuffle_word(Shuffle kind, LaneMask lanes, int word, int operand, int width) {
  const auto mask = static_cast<unsigned>(lanes);
  // The bits of a lane's number that name its group, then the furthest lane that it may read.
  const int control = (warpSize - width) << 8 | (kind == Shuffle::Up ? 0 : warpSize - 1);
  switch (kind) {
  case Shuffle::Index:
    return __nvvm_shfl_sync_idx_i32(mask, word, operand, control);
  case Shuffle::Up:
    return __nvvm_shfl_sync_up_i32(mask, word, operand, control);
  case Shuffle::Down:
    return __nvvm_shfl_sync_down_i32(mask, word, operand, control);
  case Shuffle::Butterfly:
    return __nvvm_shfl_sync_bfly_i32(mask, word, operand, control);
  }
}

} // namespace __offcheck

#elif defined(__AMDGPU__)

#if !defined(__GFX9__)
#error "offcheck's CUDA header is for AMD's gfx9 GPUs, which have waves of 64"
#endif

__device__ constexpr int warpSize = 64;

// The instruction orders no memory access by itself.
__OFFCHECK_INLINE void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Every thread clears the counter, as any particular one may have exited.
__OFFCHECK_INLINE int __syncthreads_count(int predicate) {
  __shared__ int counter;
  __scoped_atomic_store_n(&counter, 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  __syncthreads();
  __scoped_atomic_fetch_add(&counter, predicate != 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  __syncthreads();
  const int count = counter;
  __syncthreads();
  return count;
}
__OFFCHECK_INLINE int __syncthreads_and(int predicate) {
  return __syncthreads_count(!predicate) == 0;
}
__OFFCHECK_INLINE int __syncthreads_or(int predicate) {
  return __syncthreads_count(predicate) != 0;
}

__OFFCHECK_INLINE void __threadfence_block() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
}
__OFFCHECK_INLINE void __threadfence() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
}
__OFFCHECK_INLINE void __threadfence_system() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
}

// A wave runs in lockstep, so a mask never makes lanes wait: they must be at the same call.
__OFFCHECK_INLINE void __syncwarp(__offcheck::LaneMask = ~0ULL) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
__OFFCHECK_INLINE __offcheck::LaneMask __activemask() {
  return __builtin_amdgcn_ballot_w64(true);
}
__OFFCHECK_INLINE __offcheck::LaneMask __ballot_sync(__offcheck::LaneMask lanes, int predicate) {
  return __builtin_amdgcn_ballot_w64(predicate != 0) & lanes;
}

namespace __offcheck {

__OFFCHECK_INLINE int shuffle_word(Shuffle kind, LaneMask, int word, int operand, int width) {
  const auto lane = static_cast<int>(__gpu_lane_id());
  const int first = lane & -width, amount = operand & (warpSize - 1);
  const int source = kind == Shuffle::Index  ? first + (amount & (width - 1))
                     : kind == Shuffle::Up   ? lane - amount
                     : kind == Shuffle::Down ? lane + amount
                                             : lane ^ amount;
  const bool is_valid = kind == Shuffle::Up ? source >= first : source < first + width;
  return __builtin_amdgcn_ds_bpermute(4 * (is_valid ? source : lane), word);
}

} // namespace __offcheck

#else

// Not a constant here: the host's pass does not know the GPU.
extern __device__ const int warpSize;

__device__ void __syncthreads();
__device__ int __syncthreads_count(int predicate);
__device__ int __syncthreads_and(int predicate);
__device__ int __syncthreads_or(int predicate);
__device__ void __threadfence_block();
__device__ void __threadfence();
__device__ void __threadfence_system();
__device__ void __syncwarp(__offcheck::LaneMask lanes = ~0ULL);
__device__ __offcheck::LaneMask __activemask();
__device__ __offcheck::LaneMask __ballot_sync(__offcheck::LaneMask lanes, int predicate);

namespace __offcheck {
__device__ int shuffle_word(Shuffle kind, LaneMask lanes, int word, int operand, int width);
} // namespace __offcheck

#endif
