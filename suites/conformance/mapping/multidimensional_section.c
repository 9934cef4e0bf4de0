// Whole rows of a matrix whose extents are known only at run time form a section that can be
// mapped.
// COVERS: map.section.multidimensional, map.variable-length-array
// REQUIRES: separate-memory
#include "check.h"

static void scale_inner_rows(int rows, int columns, int m[rows][columns]) {
#pragma omp target map(tofrom : m[1 : rows - 2][0 : columns])
  for (int r = 1; r < rows - 1; r++)
    for (int c = 0; c < columns; c++)
      m[r][c] *= 10;
}

int main(void) {
  require_device();
  int m[4][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {10, 11, 12}};
  scale_inner_rows(4, 3, m);
  EXPECT_INTS(m[0], 1, 2, 3);
  EXPECT_INTS(m[1], 40, 50, 60);
  EXPECT_INTS(m[2], 70, 80, 90);
  EXPECT_INTS(m[3], 10, 11, 12);
  return finish();
}
