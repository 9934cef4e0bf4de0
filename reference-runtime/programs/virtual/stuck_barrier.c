// A barrier that can never complete is reported, with what each thread is doing.
// REQUIRES: virtual
// RUN: %build -g -fopenmp-extensions && %run 128 128 128
// RUN: %run-aborts 100 128 128 | FileCheck %s --check-prefix=CHECK-BLOCK
// RUN: %run 128 5 5
// RUN: %run-aborts 128 5 3 | FileCheck %s --check-prefix=CHECK-TEAM
#include "../Inputs/expect_device.h"

#include <ompx.h>

int main(int argc, char** argv) {
  expect_device();
  int first_way = atoi(argv[1]), team = atoi(argv[2]), arriving = atoi(argv[3]), passed[128] = {0};
#pragma omp target teams ompx_bare num_teams(1) thread_limit(128) map(passed)
  {
    const int me = ompx_thread_id_x();
    // CHECK-BLOCK: offcheck: error: {{.*}}block 0 has a barrier that can never complete, as its threads are at different ones:
    if (me < first_way) {
      // CHECK-BLOCK-NEXT: threads 0-99: at a barrier in {{.*}}stuck_barrier.c:[[#@LINE+1]])
      ompx_sync_block_acq_rel();
      passed[me] += 1;
    } else {
      passed[me] += 2;
      // CHECK-BLOCK-NEXT: thread 100: at a barrier in {{.*}}stuck_barrier.c:[[#@LINE+1]])
      ompx_sync_block_acq_rel();
    }
  }

  // CHECK-TEAM: offcheck: error: {{.*}}block 0 has a barrier that can never complete, as every thread is waiting:
#pragma omp target thread_limit(256) map(passed)
  {
    omp_set_num_threads(team);
#pragma omp parallel
    if (omp_get_thread_num() < arriving) {
      // CHECK-TEAM-NEXT: threads 0-2: waiting for another thread in {{.*}}stuck_barrier.c:[[#@LINE+2]])
      // CHECK-TEAM-NEXT: threads 3-{{[0-9]+}}: at a barrier
#pragma omp barrier
      passed[omp_get_thread_num()] += 10;
    }
  }
  EXPECT(passed[0] == 11 && passed[team - 1] == 11);
}
