// Lanes that leave a loop at different times can vote and exchange values in each round.
// COVERS: cuda.vote, cuda.syncwarp
#include "support/kernels.h"

constexpr int kThreads = 128;

__global__ void count_down(int* company, int* scanned) {
  int id = threadIdx.x, lane = id % warpSize, rounds = lane % 5;
  for (Mask going = __ballot_sync(kAllLanes, rounds > 0); rounds > 0;) {
    company[id] += __popcll(going);
    going = __ballot_sync(going, --rounds > 0);
  }
  __shared__ int sums[kThreads];
  sums[id] = lane + 1;
  for (int step = 1; step < warpSize; step *= 2) {
    __syncwarp();
    int before = lane >= step ? sums[id - step] : 0;
    __syncwarp();
    sums[id] += before;
  }
  scanned[id] = sums[id];
}

int main() {
  int warp = warp_size();
  int* company = shared_array<int>(kThreads);
  int* scanned = shared_array<int>(kThreads);
  count_down<<<1, kThreads>>>(company, scanned);
  for (int id = 0; id < kThreads; id++) {
    int lane = id % warp, expected = 0;
    for (int round = 0; round < lane % 5; round++)
      for (int other = 0; other < warp; other++)
        expected += round < other % 5;
    EXPECT_EQ(company[id], expected);
    EXPECT_EQ(scanned[id], (lane + 1) * (lane + 2) / 2);
  }
  return finish();
}
