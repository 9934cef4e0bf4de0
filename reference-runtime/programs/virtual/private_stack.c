// A thread's stack is out of the reach of the others.
// REQUIRES: virtual
// RUN: %build -fopenmp-extensions && %run 5
// RUN: %run-aborts 6 | FileCheck %s
#include "../Inputs/expect_device.h"

#include <ompx.h>

int main(int argc, char** argv) {
  expect_device();
  int reader = atoi(argv[1]), value = 0;
  int* addresses[8];
#pragma omp target teams ompx_bare num_teams(1) thread_limit(8) map(value) map(alloc : addresses)
  {
    // Locals of a bare kernel stay on the stack.
    int own = 100 + ompx_thread_id_x();
    addresses[ompx_thread_id_x()] = &own;
    ompx_sync_block_acq_rel();
    // CHECK: offcheck: error: {{.*}}block 0, thread 6 read 4 bytes at 0x{{[0-9a-f]+}}, which is private to thread 5
    if (ompx_thread_id_x() == reader)
      value = *addresses[5];
    ompx_sync_block_acq_rel();
  }
  EXPECT(value == 105);
}
