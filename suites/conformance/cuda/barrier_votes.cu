// __syncthreads_count, _and and _or give every thread the result over its whole block.
// COVERS: cuda.barrier
#include "support/kernels.h"

constexpr int kThreads = 150;

__global__ void vote(int* all) {
  int* out = all + 6 * (blockIdx.x * kThreads + threadIdx.x);
  out[0] = __syncthreads_count(threadIdx.x % (3 + blockIdx.x) == 0 ? 8 : 0);
  out[1] = __syncthreads_count(0);
  out[2] = __syncthreads_and(threadIdx.x + 1) != 0;
  out[3] = __syncthreads_and(threadIdx.x != 140) != 0;
  out[4] = __syncthreads_or(threadIdx.x == 140) != 0;
  out[5] = __syncthreads_or(0) != 0;
}

int main() {
  int* out = shared_array<int>(6 * 2 * kThreads, -1);
  vote<<<2, kThreads>>>(out);
  for (int i = 0; i < 2 * kThreads; i++)
    EXPECT_INTS(out + 6 * i, i < kThreads ? 50 : 38, 0, 1, 0, 1, 0);
  return finish();
}
