// The same for CUDA kernels, and for their shared memory. Each mode goes one element further than
// the valid run.
// REQUIRES: virtual
// RUN: %build -g && env OFFCHECK_CHECK=1 %run valid 2>&1 | count 0
// RUN: %run-aborts tile | FileCheck %s --check-prefix=CHECK-TILE
// RUN: %run-aborts dynamic | FileCheck %s --check-prefix=CHECK-DYNAMIC
// RUN: %run-aborts shared | FileCheck %s --check-prefix=CHECK-SHARED
// RUN: env OFFCHECK_CHECK=1 %run-aborts unwritten | FileCheck %s --check-prefix=CHECK-UNWRITTEN
#include "../Inputs/mode.h"

// The host's side of it has no value, and it is not stale for that.
__device__ int step = 1;

__global__ void fill(int* values) {
  values[threadIdx.x] = threadIdx.x * step;
}

__global__ void reverse(int* out, const int* in, int tile_end, int dynamic_end, int out_end) {
  __shared__ int tile[8];
  extern __shared__ int dynamic[];
  const int own = threadIdx.x;
  // CHECK-UNWRITTEN: use of unwritten data in kernel reverse{{.*}}: block 0, thread 7 read 4 bytes {{.*}}kernels.cu:[[#@LINE+2]])
  // CHECK-UNWRITTEN: is at offset 28 of an allocation of 32 bytes
  tile[own] = in[own] + 1;
  __syncthreads();
  // CHECK-TILE: thread 0 read 4 bytes {{.*}} 0 bytes past the end of the shared variable '{{.*}}tile' (32 bytes), {{.*}}kernels.cu:[[#@LINE+1]])
  const int value = tile[tile_end - own];
  // CHECK-DYNAMIC: thread 0 wrote 4 bytes {{.*}} 0 bytes past the end of the block's dynamic shared memory (32 bytes)
  dynamic[dynamic_end - own] = value;
  __syncthreads();
  // CHECK-SHARED: out of bounds {{.*}} thread 0 wrote 4 bytes
  // CHECK-SHARED-NEXT: is 0 bytes past the end of an allocation of 32 bytes {{.*}} in shared memory
  out[out_end - own] = dynamic[own];
}

int main(int argc, char** argv) {
  mode = argv[1];
  int* in = static_cast<int*>(llvm_omp_target_alloc_device(32, 0));
  int* out = static_cast<int*>(llvm_omp_target_alloc_shared(32, 0));
  fill<<<1, 8 - is("unwritten")>>>(in);
  reverse<<<1, 8, 32>>>(out, in, 7 + is("tile"), 7 + is("dynamic"), 7 + is("shared"));
  EXPECT(out[0] == 8 && out[7] == 1);
}
