// Running out of stack or heap is reported, with the variable that gives more.
// REQUIRES: virtual
// RUN: %build && %run 10
// RUN: %run-aborts 8000 | FileCheck %s --check-prefix=CHECK-STACK
// RUN: env LIBOMPTARGET_STACK_SIZE=1000000 %run 8000
// RUN: env LIBOMPTARGET_HEAP_SIZE=64 %run-aborts 10 | FileCheck %s --check-prefix=CHECK-HEAP
// CHECK-STACK: offcheck: error: {{.*}} ran out of stack; LIBOMPTARGET_STACK_SIZE adds to it
// CHECK-HEAP: offcheck: error: the device's heap is full; LIBOMPTARGET_HEAP_SIZE sets its size
#include "../Inputs/expect_device.h"

#pragma omp begin declare target
static int descend(int depth) {
  volatile int kept = 2;
  return depth == 0 ? 0 : descend(depth - 1) + kept;
}
#pragma omp end declare target

int main(int argc, char** argv) {
  expect_device();
  int depth = atoi(argv[1]), result = 0;
#pragma omp target map(result)
#pragma omp task shared(result)
  result = descend(depth);
  EXPECT(result == 2 * depth);
}
