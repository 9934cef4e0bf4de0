// GCC's names for its kernels and its constructs have no line, which then comes from the debug
// information.
// REQUIRES: gcc
// RUN: %build -g && env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run 2>&1 | count 0
// RUN: env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run-aborts past | FileCheck %s
// RUN: %run-aborts free again | FileCheck %s --check-prefix=CHECK-FREE
#include "../Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
  int* cells = calloc(8, sizeof *cells);
  // CHECK: error: {{.*}}out of bounds in kernel main, line [[#@LINE+5]] [main._omp_fn.{{[0-9]}}] on device 0:
  // CHECK-NEXT: is 0 bytes past the end of a mapping of 32 bytes
  // CHECK-NEXT: mapped at {{.*}}gcc.c:[[#@LINE+1]]
#pragma omp target data map(cells[0 : 8])
  {
#pragma omp target
    cells[argc == 2 ? 8 : 7] = 1;
  }
  EXPECT(cells[7] == 1);

  // CHECK-FREE: omp_target_free: double free
  // CHECK-FREE: allocated by omp_target_alloc in main ({{.*}}gcc.c:[[#@LINE+1]])
  void* memory = omp_target_alloc(8, 0);
  omp_target_free(memory, 0);
  if (argc == 3)
    omp_target_free(memory, 0);
}
