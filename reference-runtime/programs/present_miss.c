// A miss of the present modifier names the variable and the line, where the compiler gives them.
// RUN: %build -g
// RUN: %run valid
// RUN: %run-aborts | FileCheck %s
// RUN: %build
// RUN: %run-aborts | FileCheck %s --check-prefix=CHECK-BARE
#include "Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
  int values[8] = {0};
#pragma omp target enter data map(to : values) if (argc > 1)
  // CHECK: printed before
  printf("printed before\n");
  // CHECK: offcheck: error: {{.*}}present_miss.c:[[#@LINE+3]]:1: 'values[2:4]' (16 bytes at 0x{{[0-9a-f]+}})
  // CHECK-SAME: has the 'present' modifier but is not present on the device
  // CHECK-BARE: offcheck: error: 16 bytes at 0x{{[0-9a-f]+}} has the 'present' modifier
#pragma omp target map(present, tofrom : values[2 : 4])
  values[2] = 1;
}
