// Fused loops take turns, one iteration of each, until the longest has ended.
// COVERS: device.fuse
// OPENMP: 6.0
#include "check.h"

int main(void) {
  int order[6], next = 0;
#pragma omp target map(next) map(from : order)
  {
#pragma omp fuse
    {
      for (int i = 11; i <= 12; i++)
        order[next++] = i;
      for (int j = 28; j > 20; j -= 2)
        order[next++] = j;
    }
  }
  EXPECT_EQ(next, 6);
  EXPECT_INTS(order, 11, 28, 12, 26, 24, 22);
  return finish();
}
