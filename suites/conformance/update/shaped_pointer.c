// An array-shaping expression gives a pointer's target the dimensions by which it is updated.
// COVERS: map.shaping
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[7] = {11, 12, 13, 14, 15, 16, 17}, rows = 2;
  int* p = a;
#pragma omp target data map(to : a)
  {
    device_fill(a, 7, 21);
#pragma omp target update from(([rows][3])p)
  }
  EXPECT_INTS(a, 21, 22, 23, 24, 25, 26, 17);
  return finish();
}
