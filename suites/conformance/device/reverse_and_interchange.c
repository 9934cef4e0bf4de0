// A reversed loop runs from its last iteration to its first, and interchanged loops change places.
// COVERS: device.reverse, device.interchange
// OPENMP: 6.0
#include "check.h"

int main(void) {
  int digits = 0, end = 9, order[6], next = 0;
#pragma omp target map(digits, next) map(from : order)
  {
#pragma omp reverse
    for (int i = 1; i < end; i += 3)
      digits = 10 * digits + i;
#pragma omp interchange
    for (int i = 1; i <= 2; i++)
      for (int j = 1; j <= 3; j++)
        order[next++] = 10 * i + j;
  }
  EXPECT_EQ(digits, 741);
  EXPECT_EQ(next, 6);
  EXPECT_INTS(order, 11, 21, 12, 22, 13, 23);
  return finish();
}
