// Each dimension of a two-dimensional section has its own stride.
// COVERS: update.stride.two-dimensions
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int m[3][5] = {{1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}, {11, 12, 13, 14, 15}};
#pragma omp target data map(alloc : m)
  {
    for (int r = 0; r < 3; r++)
      device_fill(m[r], 5, 101 + 5 * r);
#pragma omp target update to(m[0 : 2 : 2][1 : 2 : 3])
    EXPECT_DEVICE_INTS(m[0], 101, 2, 103, 104, 5);
    EXPECT_DEVICE_INTS(m[1], 106, 107, 108, 109, 110);
    EXPECT_DEVICE_INTS(m[2], 111, 12, 113, 114, 15);
  }
  return finish();
}
