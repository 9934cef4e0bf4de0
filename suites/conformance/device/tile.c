// A tiled nest runs tile by tile, and each iteration once even where the tiles are not whole.
// COVERS: device.tile
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int order[12], next = 0, visits[8][8] = {{0}};
#pragma omp target map(from : order) map(next, visits)
  {
#pragma omp tile sizes(2, 3)
    for (int i = 1; i <= 2; i++)
      for (int j = 1; j <= 6; j++)
        order[next++] = 10 * i + j;
#pragma omp parallel for num_threads(3)
#pragma omp tile sizes(2, 3)
    for (int i = 0; i < 7; i++)
      for (int j = 0; j < 5; j++)
        visits[i][j] += 10 * i + j + 1;
  }
  EXPECT_EQ(next, 12);
  EXPECT_INTS(order, 11, 12, 13, 21, 22, 23, 14, 15, 16, 24, 25, 26);
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 8; j++)
      EXPECT_EQ(visits[i][j], i < 7 && j < 5 ? 10 * i + j + 1 : 0);
  return finish();
}
