// exit in a region ends the program with its status, after what the region has printed.
// REQUIRES: virtual
// RUN: %build && %run 0 | FileCheck %s --implicit-check-not=after
// RUN: %run-aborts 3 | FileCheck %s --implicit-check-not=after --implicit-check-not=error
// CHECK: before
#include "../Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
  int status = atoi(argv[1]);
#pragma omp target
  {
    puts("before");
    exit(status);
  }
  puts("after");
  return status == 0;
}
