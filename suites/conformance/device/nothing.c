// The nothing directive has no effect in a region: it does not even stand for a statement.
// COVERS: device.nothing
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int x = 11, never = 0;
#pragma omp target map(x)
  {
#pragma omp nothing
    x += 100;
    if (never)
#pragma omp nothing
      x += 2000;
  }
  EXPECT_EQ(x, 111);
  return finish();
}
