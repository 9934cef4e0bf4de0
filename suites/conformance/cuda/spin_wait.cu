// A block that spins on a flag sees what another block wrote before it set the flag.
// Hardware does not promise that the other block runs meanwhile.
// COVERS: cuda.progress, cuda.fence
// REQUIRES: virtual
#include "support/kernels.h"

constexpr int kBlocks = 12;

// Blocks take turns in the order of their tickets, and so do two warps within each.
__global__ void relay(int* tickets, volatile int* turn, volatile int* sums) {
  __shared__ volatile int ticket;
  if (threadIdx.x == 0)
    ticket = -1;
  __syncthreads();
  if (threadIdx.x == 64)
    ticket = atomicAdd(tickets, 1);
  if (threadIdx.x != 0)
    return;
  while (ticket < 0 || *turn != ticket) {
  }
  __threadfence();
  sums[ticket + 1] = sums[ticket] + ticket + 1;
  __threadfence();
  *turn = ticket + 1;
}

// The first block waits for the last, which cannot have run before it.
__global__ void meet(int* arrived, int* seen) {
  atomicAdd(arrived, 1);
  while (atomicAdd(arrived, 0) < gridDim.x) {
  }
  seen[blockIdx.x] = 5 + blockIdx.x;
}

int main() {
  int* sums = shared_array<int>(kBlocks + 1, 100);
  relay<<<kBlocks, 128>>>(shared_array<int>(1), shared_array<int>(1), sums);
  for (int i = 0; i <= kBlocks; i++)
    EXPECT_EQ(sums[i], 100 + i * (i + 1) / 2);
  int* seen = shared_array<int>(kBlocks);
  meet<<<kBlocks, 1>>>(shared_array<int>(1), seen);
  for (int i = 0; i < kBlocks; i++)
    EXPECT_EQ(seen[i], 5 + i);
  return finish();
}
