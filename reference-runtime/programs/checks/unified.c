// Under unified memory there are no copies to go wrong, and the host may fill device memory itself.
// A `close` map is still a copy.
// REQUIRES: virtual
// RUN: %build -g && env OFFCHECK_CHECK=1 %run 2>&1 | count 0
// RUN: env OFFCHECK_CHECK=1 %run-aborts close | FileCheck %s
#pragma omp requires unified_shared_memory
#include "../Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
  int *allocated = omp_target_alloc(sizeof(int), 0), shared = 1, copied = 3;
  *allocated = 2;
#pragma omp target data map(alloc : shared) map(close, from : copied)
  {
    shared = 4;
#pragma omp target update to(copied) if (argc == 1)
#pragma omp target map(shared, copied)
    // CHECK: use of unwritten data
    // CHECK: of 'copied'
    copied = shared += *allocated + copied;
  }
  EXPECT(shared == 9 && copied == 9);
}
