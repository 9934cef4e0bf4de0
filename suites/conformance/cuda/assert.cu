// A failed assert in a kernel names its condition and ends the program.
// COVERS: cuda.assert
// RUN: %build && %run valid
// RUN: %run-aborts | FileCheck %s
#include <assert.h>

#include "support/kernels.h"

__global__ void mark(int* marks, unsigned limit) {
  // CHECK: assert.cu:[[@LINE+1]]: {{.*}}threadIdx.x < limit
  assert(threadIdx.x < limit);
  marks[threadIdx.x] += 5;
}

int main(int argc, char**) {
  int* marks = shared_array<int>(3);
  mark<<<1, 3>>>(marks, 3);
  mark<<<1, 3>>>(marks, argc > 1 ? 3 : 2);
  EXPECT_INTS(marks, 10, 10, 10);
  return argc > 1 ? finish() : 0;
}
