// In a region omp_get_wtime moves on and never goes backwards, and omp_get_wtick is above zero.
// COVERS: device.wtime
#include "check.h"

int main(void) {
  double tick = 0, elapsed = 0;
  int backwards = 0;
#pragma omp target map(tick, elapsed, backwards)
  {
    tick = omp_get_wtick();
    const double start = omp_get_wtime();
    double previous = start;
    for (int look = 0; look < 100 || (previous == start && look < 10000000); look++) {
      const double now = omp_get_wtime();
      backwards += now < previous;
      previous = now;
    }
    elapsed = previous - start;
  }
  EXPECT_TRUE(tick > 0);
  EXPECT_TRUE(elapsed > 0);
  EXPECT_EQ(backwards, 0);
  return finish();
}
