// A variable in both a map clause and a data-sharing clause of a target construct is rejected.
// COVERS: error.compile.map-and-private
// RUN: %build && %run
// RUN: %build-rejected -DITEM=x,y
#include "check.h"

#ifndef ITEM
#define ITEM y
#endif

int main(void) {
  int x = 11, y = 22;
#pragma omp target map(tofrom : x) firstprivate(ITEM)
  x += y;
  EXPECT_EQ(x, 33);
  return finish();
}
