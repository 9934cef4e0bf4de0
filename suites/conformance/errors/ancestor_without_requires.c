// The ancestor modifier is rejected in a program that does not require reverse_offload.
// COVERS: error.compile.ancestor
// OPENMP: 5.0
// RUN: %build && %run
// RUN: %build-rejected -DBROKEN
#include "check.h"

int main(void) {
  int x = 11;
#pragma omp target map(tofrom : x)
#ifdef BROKEN
#pragma omp target device(ancestor : 1) map(tofrom : x)
#endif
  x = 22;
  EXPECT_EQ(x, 22);
  return finish();
}
