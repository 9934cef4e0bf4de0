// Under default(none) on teams, a variable that no clause names is rejected.
// COVERS: error.compile.default-none
// RUN: %build && %run
// RUN: %build-rejected -DNAMED=x
#include "check.h"

#ifndef NAMED
#define NAMED x, y
#endif

int main(void) {
  int x = 11, y = 22;
#pragma omp target map(tofrom : x)
#pragma omp teams num_teams(1) default(none) shared(NAMED)
  x += y;
  EXPECT_EQ(x, 33);
  return finish();
}
