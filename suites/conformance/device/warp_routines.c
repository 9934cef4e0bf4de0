// ompx_ballot_sync gathers a predicate from a warp, and ompx_shfl_down_sync reads a higher lane.
// COVERS: device.ompx.ballot, device.ompx.shuffle
// REQUIRES: gpu && llvm
// RUN: %build -fopenmp-extensions && %run
#include "check.h"

#include <ompx.h>

enum { THREADS = 128 };

int main(void) {
  struct {
    uint64_t all, odd;
    int i;
    long l;
    float f;
    double d;
  } got[THREADS];
#pragma omp target teams ompx_bare num_teams(1) thread_limit(THREADS) map(from : got)
  {
    const int me = ompx_thread_id_x();
    const uint64_t all = got[me].all = ompx_ballot_sync(-1, 1);
    const int warp = __builtin_popcountll(all);
    got[me].odd = ompx_ballot_sync(all, me % 2);
    got[me].i = ompx_shfl_down_sync_i(all, me, 1, warp);
    got[me].l = ompx_shfl_down_sync_l(all, me * 0x100000001, 2, warp);
    got[me].f = ompx_shfl_down_sync_f(all, me + 0.5F, 3, 8);
    got[me].d = ompx_shfl_down_sync_d(all, me + 0.25, 4, 16);
  }
  const int warp = __builtin_popcountll(got[0].all);
  EXPECT_TRUE(warp == 32 || warp == 64);
  for (int me = 0; me < THREADS && warp; me++) {
    EXPECT_EQ(got[me].odd, got[0].all & 0xAAAAAAAAAAAAAAAA);
    // A lane with none so far above it in its group keeps its own value.
    EXPECT_EQ(got[me].i, me % warp + 1 < warp ? me + 1 : me);
    EXPECT_EQ(got[me].l, (me % warp + 2 < warp ? me + 2 : me) * 0x100000001);
    EXPECT_REAL(got[me].f, (me % 8 + 3 < 8 ? me + 3 : me) + 0.5);
    EXPECT_REAL(got[me].d, (me % 16 + 4 < 16 ? me + 4 : me) + 0.25);
  }
  return finish();
}
