// What the CUDA tests share.
#ifndef OFFCHECK_CUDA_KERNELS_H
#define OFFCHECK_CUDA_KERNELS_H

#include "check.h"

typedef unsigned long long Mask;
constexpr Mask kAllLanes = ~0ULL;

// `count` copies of `value`, which kernels and the host can both use until the test ends.
template <typename Type>
Type* shared_array(int count, Type value = Type()) {
  Type* array = (Type*)llvm_omp_target_alloc_shared(count * sizeof(Type), omp_get_default_device());
  if (!array) {
    puts("there is no shared memory");
    exit(1);
  }
  for (int i = 0; i < count; i++)
    array[i] = value;
  return array;
}

template <typename Type>
__global__ void read_warp_size(Type* size) {
  *size = warpSize;
}

inline int warp_size() {
  int* size = shared_array<int>(1);
  read_warp_size<<<1, 1>>>(size);
  EXPECT_TRUE(*size == 32 || *size == 64);
  return *size;
}

// The lanes of a warp of `size` that satisfy `wanted`.
template <typename Predicate>
Mask lanes_where(int size, Predicate wanted) {
  Mask lanes = 0;
  for (int lane = 0; lane < size; lane++)
    lanes |= (Mask)wanted(lane) << lane;
  return lanes;
}

#endif
