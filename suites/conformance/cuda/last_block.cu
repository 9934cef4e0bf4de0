// The block that counts itself last sees what every other block wrote before its __threadfence.
// COVERS: cuda.fence
#include "support/kernels.h"

constexpr int kBlocks = 23;

__global__ void sum(volatile int* parts, int* arrived, int* total) {
  __shared__ bool is_last;
  if (threadIdx.x == 0) {
    parts[blockIdx.x] = blockIdx.x + 1;
    __threadfence();
    is_last = atomicAdd(arrived, 1) == kBlocks - 1;
    __threadfence();
  }
  __syncthreads();
  if (is_last)
    atomicAdd(total, parts[threadIdx.x]);
}

int main() {
  int* total = shared_array<int>(1, 1000);
  sum<<<kBlocks, kBlocks>>>(shared_array<int>(kBlocks), shared_array<int>(1), total);
  EXPECT_EQ(*total, 1000 + kBlocks * (kBlocks + 1) / 2);
  return finish();
}
