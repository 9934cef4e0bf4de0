// Device code cannot call a function whose device_type is host.
// COVERS: error.compile.device-type
// OPENMP: 5.0
// REQUIRES: llvm
// RUN: %build -fopenmp-version=50 && %run
// RUN: %build-rejected -fopenmp-version=50 -DBROKEN
#include "check.h"

int doubled(int value) {
  return 2 * value;
}
#ifdef BROKEN
#pragma omp declare target to(doubled) device_type(host)
#else
#pragma omp declare target to(doubled) device_type(any)
#endif

int main(void) {
  int x = 11;
#pragma omp target map(tofrom : x)
  x = doubled(x);
  EXPECT_EQ(x, 22);
  return finish();
}
