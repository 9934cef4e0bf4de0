// A vote covers the lanes in its mask: a whole warp, part of one, or those that took a branch.
// COVERS: cuda.vote
#include "support/kernels.h"

constexpr int kThreads = 100;

__global__ void vote(Mask* all) {
  int lane = threadIdx.x % warpSize, lanes = blockDim.x - (threadIdx.x - lane);
  Mask present = lanes >= warpSize ? kAllLanes : (1ULL << lanes) - 1;
  Mask* out = all + 6 * threadIdx.x;
  Mask thirds = out[0] = __ballot_sync(present, lane % 3 == 0);
  out[1] = __any_sync(present, threadIdx.x == 70) != 0;
  out[2] = __all_sync(present, threadIdx.x != 70) != 0;
  if (lane % 3 == 0) {
    out[3] = __ballot_sync(thirds, lane % 2);
    out[4] = __all_sync(thirds, lane % 3 == 0) != 0;
  } else {
    out[3] = __ballot_sync(present & ~thirds, lane % 2);
    out[4] = __any_sync(present & ~thirds, lane % 3 == 0) != 0;
  }
  out[5] = __popcll(thirds) * 100 + __ffsll(thirds & ~1ULL);
}

int main() {
  int warp = warp_size();
  Mask* all = shared_array<Mask>(6 * kThreads, 77);
  vote<<<1, kThreads>>>(all);
  for (int id = 0; id < kThreads; id++) {
    int first = id - id % warp, lanes = kThreads - first < warp ? kThreads - first : warp;
    bool is_third = id % warp % 3 == 0;
    const Mask* out = all + 6 * id;
    EXPECT_EQ(out[0], lanes_where(lanes, [](int lane) { return lane % 3 == 0; }));
    EXPECT_EQ(out[1], id / warp == 70 / warp);
    EXPECT_EQ(out[2], id / warp != 70 / warp);
    EXPECT_EQ(out[3], lanes_where(lanes, [&](int lane) {
                return (lane % 3 == 0) == is_third && lane % 2;
              }));
    EXPECT_EQ(out[4], is_third);
    EXPECT_EQ(out[5], (lanes + 2) / 3 * 100 + 4);
  }
  return finish();
}
