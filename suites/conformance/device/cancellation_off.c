// While cancellation is off on a device, a cancel construct there has no effect.
// COVERS: device.cancel
// RUN: %build && env OMP_CANCELLATION=false %run
#include "check.h"

int main(void) {
  int enabled = -1, visits[6] = {0}, after[2] = {0};
#pragma omp target parallel num_threads(3) map(enabled, visits, after)
  {
#pragma omp for
    for (int i = 0; i < 6; i++) {
#pragma omp cancel for if (i == 1)
#pragma omp cancellation point for
      visits[i] += 10 + i;
    }
#pragma omp cancel parallel
#pragma omp barrier
#pragma omp single
    {
      enabled = omp_get_cancellation();
      after[0] += 22;
#pragma omp taskgroup
      {
#pragma omp task
        {
#pragma omp cancel taskgroup
          after[1] += 33;
        }
      }
    }
  }
  EXPECT_EQ(enabled, 0);
  EXPECT_INTS(visits, 10, 11, 12, 13, 14, 15);
  EXPECT_INTS(after, 22, 33);
  return finish();
}
