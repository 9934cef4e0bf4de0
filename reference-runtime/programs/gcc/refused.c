// A region that no device can be given ends the program with the reason.
// REQUIRES: gcc
// FALLBACK: these programs end before their first launch
// RUN: %build && %run
// RUN: %run-aborts nested | FileCheck %s --check-prefix=CHECK-NESTED
// RUN: %build -no-pie && %run-aborts | FileCheck %s --check-prefix=CHECK-FIXED
// RUN: %build -Wl,--gc-sections && %run-aborts | FileCheck %s --check-prefix=CHECK-UNLISTED
// CHECK-NESTED: error: a target construct was met inside a target region
// CHECK-FIXED: error: no device can load the executable: it is not position-independent
// CHECK-UNLISTED: error: the executable does not list this target region in its section
#include "../Inputs/expect_device.h"

int main(int argc, char** argv) {
  expect_device();
#pragma omp target
  if (argc > 1)
    expect_device();
}
