// An update of a rectangular block of a matrix moves the block, not the rest of its rows.
// COVERS: update.stride.block
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int m[4][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, {13, 14, 15, 16}};
#pragma omp target data map(alloc : m)
  {
    for (int r = 0; r < 4; r++)
      device_fill(m[r], 4, 101 + 4 * r);
#pragma omp target update from(m[1 : 2][1 : 2])
    EXPECT_INTS(m[0], 1, 2, 3, 4);
    EXPECT_INTS(m[1], 5, 106, 107, 8);
    EXPECT_INTS(m[2], 9, 110, 111, 12);
    EXPECT_INTS(m[3], 13, 14, 15, 16);
  }
  return finish();
}
