// A mapper modifier that names no mapper of the item's type is rejected.
// COVERS: error.compile.unknown-mapper
// OPENMP: 5.0
// RUN: %build && %run
// RUN: %build-rejected -DBROKEN
#include "check.h"

struct cell {
  int value;
};
#ifdef BROKEN
#pragma omp declare mapper(other : struct cell c) map(c.value)
#else
#pragma omp declare mapper(whole : struct cell c) map(c.value)
#endif

int main(void) {
  struct cell cell = {11};
#pragma omp target map(mapper(whole), tofrom : cell)
  cell.value = 22;
  EXPECT_EQ(cell.value, 22);
  return finish();
}
