// A device memory routine that is given omp_invalid_device ends the program.
// COVERS: error.invalid-device.routine
// OPENMP: 5.2
// RUN: %build
// RUN: %run valid
// RUN: %run-aborts | FileCheck %s
// CHECK: before the call
// CHECK-NOT: after the call
#include "check.h"

int main(int argc, char** argv) {
  require_device();
  int device = argc > 1 ? 0 : omp_invalid_device;
  puts("before the call");
  fflush(stdout);
  omp_target_free(omp_target_alloc(8, device), 0);
  puts("after the call");
  fflush(stdout);
  return finish();
}
