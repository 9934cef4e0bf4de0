// A thread's place in its block and in the grid.
#pragma once

#include <offcheck/cuda/hardware.h>

namespace __offcheck {

/// Has no state: each of x, y and z is read from the hardware where it is used.
#define __OFFCHECK_AXES(Type, read)                                                                \
  struct Type {                                                                                    \
    __declspec(property(get = read_x)) unsigned x;                                                 \
    __declspec(property(get = read_y)) unsigned y;                                                 \
    __declspec(property(get = read_z)) unsigned z;                                                 \
    static __OFFCHECK_INLINE unsigned read_x() { return read(0); }                                 \
    static __OFFCHECK_INLINE unsigned read_y() { return read(1); }                                 \
    static __OFFCHECK_INLINE unsigned read_z() { return read(2); }                                 \
    __OFFCHECK_INLINE operator uint3() const { return {read(0), read(1), read(2)}; }               \
    __OFFCHECK_INLINE operator dim3() const { return {read(0), read(1), read(2)}; }                \
  };
__OFFCHECK_AXES(ThreadIndex, __gpu_thread_id)
__OFFCHECK_AXES(BlockIndex, __gpu_block_id)
__OFFCHECK_AXES(BlockSize, __gpu_num_threads)
__OFFCHECK_AXES(GridSize, __gpu_num_blocks)
#undef __OFFCHECK_AXES

} // namespace __offcheck

__device__ constexpr __offcheck::ThreadIndex threadIdx{};
__device__ constexpr __offcheck::BlockIndex blockIdx{};
__device__ constexpr __offcheck::BlockSize blockDim{};
__device__ constexpr __offcheck::GridSize gridDim{};
