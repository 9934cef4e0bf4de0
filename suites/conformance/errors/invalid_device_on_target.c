// A region for omp_invalid_device ends the program, even when offloading is not mandatory.
// COVERS: error.invalid-device.target
// OPENMP: 5.2
// RUN: %build
// RUN: env OMP_TARGET_OFFLOAD=default %run valid
// RUN: env OMP_TARGET_OFFLOAD=default %run-aborts | FileCheck %s
// CHECK: before the construct
// CHECK-NOT: after the construct
#include "check.h"

int main(int argc, char** argv) {
  require_device();
  int x = 11, device = argc > 1 ? 0 : omp_invalid_device;
  puts("before the construct");
  fflush(stdout);
#pragma omp target device(device) map(tofrom : x)
  x++;
  puts("after the construct");
  fflush(stdout);
  return finish();
}
