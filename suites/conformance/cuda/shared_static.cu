// Each block has its own __shared__ variables, and __syncthreads makes writes to them visible.
// COVERS: cuda.shared, cuda.barrier
#include "support/kernels.h"

constexpr int kBlocks = 6, kThreads = 256;

__device__ int block_sum(int value) {
  __shared__ int partial[kThreads];
  partial[threadIdx.x] = value;
  for (unsigned half = kThreads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half)
      partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  __syncthreads();
  return partial[0];
}

__global__ void reverse_and_sum(int* reversed, int* sums) {
  __shared__ int tile[kThreads];
  int id = blockIdx.x * kThreads + threadIdx.x;
  tile[threadIdx.x] = id + 1;
  sums[id] = block_sum(id + 1);
  reversed[id] = tile[kThreads - 1 - threadIdx.x];
}

int main() {
  int* reversed = shared_array<int>(kBlocks * kThreads);
  int* sums = shared_array<int>(kBlocks * kThreads);
  reverse_and_sum<<<kBlocks, kThreads>>>(reversed, sums);
  for (int id = 0; id < kBlocks * kThreads; id++) {
    int first = id - id % kThreads;
    EXPECT_EQ(reversed[id], first + kThreads - id % kThreads);
    EXPECT_EQ(sums[id], first * kThreads + kThreads * (kThreads + 1) / 2);
  }
  return finish();
}
