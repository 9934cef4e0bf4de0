// Target data, enter data, exit data and update are each rejected if they name no data.
// COVERS: error.compile.missing-clause
// RUN: %build && %run
// RUN: %build-rejected -DBROKEN=1
// RUN: %build-rejected -DBROKEN=2
// RUN: %build-rejected -DBROKEN=3
// RUN: %build-rejected -DBROKEN=4
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#if BROKEN == 1
#pragma omp target data device(0)
  x = 22;
#elif BROKEN == 2
#pragma omp target enter data device(0)
#elif BROKEN == 3
#pragma omp target exit data device(0)
#elif BROKEN == 4
#pragma omp target update device(0)
#else
#pragma omp target update device(0) to(x)
#endif
  EXPECT_EQ(x, 11);
  return finish();
}
