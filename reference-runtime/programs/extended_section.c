// Extending a mapped section names both sections and the line.
// RUN: %build -g
// RUN: %run valid
// RUN: %run-aborts | FileCheck %s
#include "Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
  int values[8] = {0};
  int length = argc > 1 ? 2 : 6;
#pragma omp target enter data map(to : values[0 : 4])
  // CHECK: offcheck: error: {{.*}}extended_section.c:[[#@LINE+3]]:1: cannot map 'values[2:length]' (24 bytes
  // CHECK-SAME: it overlaps 'values[0:4]' (16 bytes
  // CHECK-SAME: which is already mapped, and mapped storage cannot grow
#pragma omp target map(values[2 : length])
  values[2] = 1;
}
