// Kernels on the default stream run in the order of their launches: all blocks of one have ended
// before any of the next starts.
// COVERS: cuda.order
#include "support/kernels.h"

constexpr int kBlocks = 9, kThreads = 20, kCount = kBlocks * kThreads;

// Each block reads what another block of the launch before wrote.
__global__ void shift_and_append(const int* from, int* to, int digit) {
  int id = blockIdx.x * kThreads + threadIdx.x;
  to[id] = 10 * from[(id + kThreads) % kCount] + digit;
}

int main() {
  int* arrays[] = {shared_array<int>(kCount), shared_array<int>(kCount, -1)};
  for (int id = 0; id < kCount; id++)
    arrays[0][id] = id + 1;
  for (int launch = 0; launch < 6; launch++)
    shift_and_append<<<kBlocks, kThreads>>>(arrays[launch % 2], arrays[1 - launch % 2], launch + 1);
  for (int id = 0; id < kCount; id++)
    EXPECT_EQ(arrays[0][id], ((id + 6 * kThreads) % kCount + 1) * 1000000 + 123456);
  return finish();
}
