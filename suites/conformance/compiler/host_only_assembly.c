// x86 assembly compiles for a GPU while no device code reaches it, and is an error once a chain of
// calls from a region does.
// COVERS: compiler.host-only.unreached, compiler.host-only.reached
// OPENMP: 5.0
// REQUIRES: gpu && llvm
// RUN: %build && %run
// RUN: %build-rejected -DON_DEVICE=through_assembly | FileCheck %s
#include "check.h"

#ifndef ON_DEVICE
#define ON_DEVICE portable
#endif

static int increment(int x) {
  // CHECK: host_only_assembly.c:[[#@LINE+1]]:{{.*}}error
  __asm__("incl %0" : "+D"(x));
  return x;
}

static int through_assembly(int x) {
  return 2 * increment(x);
}

static int portable(int x) {
  return 2 * (x + 1);
}

int main(void) {
  int x = 11;
#pragma omp target map(x)
  x = ON_DEVICE(x);
  EXPECT_EQ(x, through_assembly(11));
  return finish();
}
