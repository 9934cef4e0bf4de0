// A statement beside a teams construct in a target region is rejected, and so is distribute inside
// parallel.
// COVERS: error.compile.teams-nesting, error.compile.distribute-nesting
// RUN: %build && %run
// RUN: %build-rejected -DBESIDE
// RUN: %build-rejected -DINSIDE
#include "check.h"

int main(void) {
  int a[2] = {11, 12};
#pragma omp target map(tofrom : a)
  {
#ifdef BESIDE
    a[0] = 0;
#endif
#pragma omp teams
#ifdef INSIDE
#pragma omp parallel
#endif
#pragma omp distribute
    for (int i = 0; i < 2; i++)
      a[i] += 100;
  }
  EXPECT_INTS(a, 111, 112);
  return finish();
}
