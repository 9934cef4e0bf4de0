// printf in a kernel formats its arguments, and keeps each call's text whole.
// COVERS: cuda.printf
// RUN: %build && %run | FileCheck %s --match-full-lines
#include "support/kernels.h"

__global__ void formats(long long wide, double real) {
  printf("plain\n");
  printf("%d %c %lld %5.2f %s %#x %g\n", -12, 'q', wide, real, "text", 255U, 0.5f);
}
// CHECK: plain
// CHECK-NEXT: -12 q 1099511627776 3.25 text 0xff 0.5

__global__ void everyone(int first) {
  printf("block %u, thread %u\n", first + blockIdx.x, threadIdx.x);
}
// CHECK-DAG: block 7, thread 0
// CHECK-DAG: block 7, thread 1
// CHECK-DAG: block 8, thread 0
// CHECK-DAG: block 8, thread 1

int main() {
  formats<<<1, 1>>>(1LL << 40, 3.25);
  everyone<<<2, 2>>>(7);
  return finish();
}
