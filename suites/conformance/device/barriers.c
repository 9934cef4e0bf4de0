// No thread passes a barrier before all of its team have come, however many more there could be.
// COVERS: device.barrier, device.barrier.partial-team
// OPENMP: 5.1
#include "check.h"

enum { MOST = 128, ROUNDS = 3 };

BEGIN_DECLARE_TARGET
// Each value moves down by one thread in each round.
static void rotate(int* values, int* threads) {
  const int me = omp_get_thread_num(), size = omp_get_num_threads();
  values[me] = me + 1;
  for (int round = 0; round < ROUNDS; round++) {
#pragma omp barrier
    const int next = values[(me + 1) % size];
#pragma omp barrier
    values[me] = next;
  }
  if (me == 0)
    *threads = size;
}
#pragma omp end declare target

int main(void) {
  const int sizes[] = {1, 2, 31, 33, 64, 65, MOST};
  for (int which = 0; which < 7; which++) {
    int size = sizes[which], values[3][MOST], threads[3];
#pragma omp target parallel num_threads(size) map(values, threads)
    rotate(values[0], &threads[0]);
#pragma omp target thread_limit(MOST) map(values, threads)
    {
#pragma omp parallel num_threads(size)
      rotate(values[1], &threads[1]);
#pragma omp parallel num_threads(size / 2 + 1)
      rotate(values[2], &threads[2]);
    }
    for (int region = 0; region < 3; region++)
      for (int me = 0; me < threads[region]; me++)
        EXPECT_EQ(values[region][me], (me + ROUNDS) % threads[region] + 1);
  }
  return finish();
}
