// Each block's shared memory, static and dynamic, starts poisoned. Too much of it is refused.
// REQUIRES: virtual
// RUN: %build -fopenmp-extensions && %run 49152
// RUN: %run-aborts 49156 | FileCheck %s
// CHECK: offcheck: error: {{.*}} cannot have 49156 bytes of dynamic shared memory; the most is 49152
#include "../Inputs/expect_device.h"

#include <ompx.h>

enum { BLOCKS = 40 };

#pragma omp begin declare target
static volatile unsigned fixed __attribute__((loader_uninitialized));
#pragma omp allocate(fixed) allocator(omp_pteam_mem_alloc)
#pragma omp end declare target

int main(int argc, char** argv) {
  expect_device();
  unsigned bytes = atoi(argv[1]), seen[BLOCKS][4];
#pragma omp target teams ompx_bare num_teams(BLOCKS) thread_limit(2) ompx_dyn_cgroup_mem(bytes)    \
    map(from : seen)
  {
    const int block = ompx_block_id_x();
    unsigned* last = (unsigned*)llvm_omp_target_dynamic_shared_alloc() + bytes / 4 - 1;
    if (ompx_thread_id_x() == 1) {
      seen[block][0] = fixed;
      seen[block][1] = *last;
      fixed = 100 + block;
      *last = 200 + block;
    }
    ompx_sync_block_acq_rel();
    if (ompx_thread_id_x() == 0) {
      seen[block][2] = fixed;
      seen[block][3] = *last;
    }
  }
  for (unsigned block = 0; block < BLOCKS; block++) {
    EXPECT(seen[block][0] == 0xDBDBDBDB && seen[block][1] == 0xDBDBDBDB);
    EXPECT(seen[block][2] == 100 + block && seen[block][3] == 200 + block);
  }
}
