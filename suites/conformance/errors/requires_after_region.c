// A requires directive for unified memory is rejected after a device construct.
// COVERS: error.compile.requires-order
// OPENMP: 5.0
// RUN: %build && %run
// RUN: %build-rejected -DBROKEN
#include "check.h"

int main(void) {
  int x = 11;
#pragma omp target map(tofrom : x)
  x = 22;
  EXPECT_EQ(x, 22);
  return finish();
}

#ifdef BROKEN
#pragma omp requires unified_shared_memory
#endif
