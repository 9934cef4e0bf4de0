// A lastprivate iteration variable leaves a loop construct with the value that ended the loop.
// COVERS: loop.lastprivate
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int i = -9, list[8] = {0};
#pragma omp target parallel num_threads(2) map(tofrom : i, list)
#pragma omp loop lastprivate(i)
  for (i = 1; i < 8; i += 3)
    list[i] += 10 + i;
  EXPECT_EQ(i, 10);
  EXPECT_INTS(list, 0, 11, 0, 0, 14, 0, 0, 17);
  return finish();
}
