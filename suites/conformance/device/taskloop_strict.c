// With the strict modifier every task of a taskloop but the last has exactly grainsize iterations.
// COVERS: device.taskloop.strict
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int positions[10] = {0};
#pragma omp target parallel num_threads(3) map(positions)
#pragma omp single
  {
    int position = 0;
#pragma omp taskloop grainsize(strict : 4) firstprivate(position)
    for (int i = 0; i < 10; i++)
      positions[i] += ++position;
  }
  EXPECT_INTS(positions, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2);
  return finish();
}
