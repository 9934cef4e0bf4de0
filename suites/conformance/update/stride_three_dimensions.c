// A three-dimensional section with strides selects the product of its three index sets.
// COVERS: update.stride.three-dimensions
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  double cube[3][4][6];
#pragma omp target data map(alloc : cube)
  {
#pragma omp target
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 4; j++)
        for (int k = 0; k < 6; k++)
          cube[i][j][k] = 1000 + 100 * i + 10 * j + k;
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 4; j++)
        for (int k = 0; k < 6; k++)
          cube[i][j][k] = -1;
#pragma omp target update from(cube[1 : 2][0 : 2 : 3][1 : 3 : 2])
  }
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 4; j++)
      for (int k = 0; k < 6; k++) {
        int selected = i >= 1 && j % 3 == 0 && k % 2 == 1;
        EXPECT_REAL(cube[i][j][k], selected ? 1000 + 100 * i + 10 * j + k : -1);
      }
  return finish();
}
