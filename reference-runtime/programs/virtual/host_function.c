// A call through a pointer to the host's version of a function is reported.
// REQUIRES: virtual
// RUN: %build && %run valid
// RUN: %run-aborts | FileCheck %s
#include "../Inputs/expect_device.h"

#include <stdint.h>

#pragma omp begin declare target
int twice(int value) {
  return 2 * value;
}
#pragma omp end declare target

int main(int argc, char** argv) {
  expect_device();
  uintptr_t function = (uintptr_t)twice;
  // CHECK: the host has it at [[ADDRESS:0x[0-9a-f]+]]
  printf("the host has it at %p\n", (void*)function);
  if (argc > 1) {
#pragma omp target map(from : function)
    function = (uintptr_t)twice;
  }
  int result = 0;
  // CHECK: offcheck: error: {{.*}} called [[ADDRESS]], which is not device code
#pragma omp target map(result)
  result = ((int (*)(int))function)(21);
  EXPECT(result == 42);
}
