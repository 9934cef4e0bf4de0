// NVIDIA code can have no variable-length array. One compiles while no device code reaches it, and
// is an error that names its line once some does.
// COVERS: compiler.host-only.unreached, compiler.host-only.reached
// OPENMP: 5.0
// REQUIRES: nvidiagpu && llvm
// RUN: %build && %run
// RUN: %build-rejected -DON_DEVICE=with_array | FileCheck %s
#include "check.h"

#ifndef ON_DEVICE
#define ON_DEVICE without_array
#endif

static int with_array(int count) {
  // CHECK: host_only_vla.c:[[#@LINE+1]]:{{.*}}error
  volatile int squares[count];
  for (int i = 0; i < count; i++)
    squares[i] = i * i;
  return squares[count - 1];
}

static int without_array(int count) {
  return (count - 1) * (count - 1);
}

int main(void) {
  int x = 12;
#pragma omp target map(x)
  x = ON_DEVICE(x);
  EXPECT_EQ(x, with_array(12));
  return finish();
}
