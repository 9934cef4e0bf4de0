// A goto or a return that leaves a target region is rejected, and a goto within it is not.
// COVERS: error.compile.branch
// RUN: %build && %run
// RUN: %build-rejected '-DBRANCH=goto outside'
// RUN: %build-rejected '-DBRANCH=return 1'
#include "check.h"

#ifndef BRANCH
#define BRANCH goto inside
#endif

int main(void) {
  int x = 11;
#pragma omp target map(tofrom : x)
  {
    if (x == 11)
      BRANCH;
    x = 0;
  inside:
    x += 100;
  }
  goto outside;
outside:
  EXPECT_EQ(x, 111);
  return finish();
}
