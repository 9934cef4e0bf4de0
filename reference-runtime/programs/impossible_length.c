// A section that is too long for the device, or of negative length, is named with its line.
// RUN: %build -g
// RUN: %run 8
// RUN: %run-aborts 0x1000000000000000 | FileCheck %s --check-prefix=CHECK-HUGE
// RUN: %run-aborts -8 | FileCheck %s --check-prefix=CHECK-NEGATIVE
#include "Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
  char storage[8], *bytes = storage;
  long length = strtol(argv[1], NULL, 0);
  // CHECK-HUGE: offcheck: error: {{.*}}impossible_length.c:[[#@LINE+4]]:1: device 0 has no memory left
  // CHECK-HUGE-SAME: for 'bytes[0:length]' (1152921504606846976 bytes
  // CHECK-NEGATIVE: offcheck: error: {{.*}}impossible_length.c:[[#@LINE+2]]:1: cannot map 'bytes[0:length]'
  // CHECK-NEGATIVE-SAME: its length works out as -8 bytes
#pragma omp target map(alloc : bytes[0 : length])
  bytes[0] = 1;
}
