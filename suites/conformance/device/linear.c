// In each iteration a linear item has its first value plus that many steps, and afterwards the
// value from the end of the last.
// COVERS: device.loop.linear
#include "check.h"

enum { N = 50 };

int main(void) {
  int seen[N], spread[2 * N] = {0}, counter = 1000, stride = -3;
#pragma omp target map(from : seen) map(spread, counter)
  {
    int* next = spread;
#pragma omp parallel for num_threads(6) linear(counter : stride) linear(next : 2)
    for (int i = 10; i < 10 + 4 * N; i += 4) {
      seen[(i - 10) / 4] = counter;
      *next = i;
      counter += stride;
      next += 2;
    }
  }
  for (int i = 0; i < N; i++) {
    EXPECT_EQ(seen[i], 1000 - 3 * i);
    EXPECT_INTS(&spread[i + i], 10 + 4 * i, 0);
  }
  EXPECT_EQ(counter, 1000 - 3 * N);
  return finish();
}
