// The thread that acquires the count after all others have released it sees what they wrote before.
// COVERS: device.atomic.acquire-release
// OPENMP: 5.0
#include "check.h"

enum { MOST = 70 };

int main(void) {
  int parts[MOST] = {0}, arrived = 0, sums[MOST] = {0}, threads = 0;
#pragma omp target parallel num_threads(MOST) map(parts, arrived, sums, threads)
  {
    const int me = omp_get_thread_num();
    parts[me] = me + 1;
    int count;
#pragma omp atomic update release
    arrived++;
#pragma omp atomic read acquire
    count = arrived;
    if (count == omp_get_num_threads())
      for (int i = 0; i < MOST; i++)
        sums[me] += parts[i];
    if (me == 0)
      threads = omp_get_num_threads();
  }
  int witnesses = 0;
  for (int me = 0; me < MOST; me++)
    if (sums[me] != 0) {
      witnesses++;
      EXPECT_EQ(sums[me], threads * (threads + 1) / 2);
    }
  EXPECT_TRUE(witnesses >= 1);
  return finish();
}
