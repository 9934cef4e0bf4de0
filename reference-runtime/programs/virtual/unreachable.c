// A kernel that comes to a place which it was promised never to reach is stopped there.
// REQUIRES: virtual
// RUN: %build -O0 && %run
// RUN: %run-aborts broken | FileCheck %s
// CHECK: error: {{.*}}trap
#include "../Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
#pragma omp target
  if (argc > 1)
    __builtin_unreachable();
  return 0;
}
