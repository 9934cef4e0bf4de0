// Lanes that have gone different ways vote apart, and together again where their ways meet.
// REQUIRES: virtual
// RUN: %build -fopenmp-extensions && %run
// RUN: env OFFCHECK_SEED=1 %run
// RUN: %if nvidiagpu %{ %run-aborts outsider | FileCheck %s %}
// CHECK: offcheck: error: {{.*}} thread 0 is lane 0, which the mask 0xfffffffe of its warp operation leaves out
#include "../Inputs/expect_device.h"

#include <ompx.h>

#pragma omp begin declare target
uint64_t __kmpc_warp_active_thread_mask(void);
#pragma omp end declare target
#pragma omp begin declare variant match(device = {kind(host)})
uint64_t __kmpc_warp_active_thread_mask(void) {
  return 1;
}
#pragma omp end declare variant

enum { THREADS = 70 };

int main(int argc, char** argv) {
  expect_device();
  const uint64_t thirds = 0x9249249249249249, left_out = argc > 1;
  uint64_t apart[THREADS], in_loop[THREADS], together[THREADS];
#pragma omp target teams ompx_bare num_teams(1) thread_limit(THREADS)                              \
    map(from : apart, in_loop, together)
  {
    const int me = ompx_thread_id_x();
    const uint64_t all = __kmpc_warp_active_thread_mask();
    const int lane = me % (me < 64 ? __builtin_popcountll(all) : 32);
    if (lane % 3 == 0)
      apart[me] = ompx_ballot_sync(all & thirds, lane % 2 == 0);
    else
      apart[me] = ~ompx_ballot_sync(all & ~thirds, 1);
    for (int round = 0; round <= lane % 2; round++)
      in_loop[me] = __kmpc_warp_active_thread_mask();
    together[me] = ompx_ballot_sync(all & ~left_out, 1);
  }

  const int warp = __builtin_popcountll(together[0]);
  EXPECT(warp == 32 || warp == 64);
  for (int me = 0; me < THREADS; me++) {
    const uint64_t all = me < 64 ? together[0] : 0x3F, even = 0x5555555555555555;
    EXPECT(together[me] == all);
    EXPECT(apart[me] == (me % warp % 3 == 0 ? all & thirds & even : ~(all & ~thirds)));
    EXPECT(in_loop[me] == (me % 2 ? all & ~even : all));
  }
}
