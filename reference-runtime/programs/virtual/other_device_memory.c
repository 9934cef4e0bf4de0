// One device's memory is out of another's reach.
// REQUIRES: virtual
// RUN: %build && %run 1
// RUN: %run-aborts 0 | FileCheck %s
#include "../Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
  long* on_second = omp_target_alloc(sizeof(long), 1);
  long value = 0;
#pragma omp target device(1) is_device_ptr(on_second)
  *on_second = 77;
  // CHECK: allocated [[ADDRESS:0x[0-9a-f]+]]
  printf("allocated %p\n", (void*)on_second);
  // CHECK: offcheck: error: {{.*}} read 8 bytes at [[ADDRESS]], which is not device memory
#pragma omp target device(atoi(argv[1])) is_device_ptr(on_second) map(value)
  value = *on_second;
  EXPECT(value == 77);
}
