// Orphaned for, single and barrier in a region bind to its initial thread, not to the host's team.
// COVERS: launch.initial-thread.orphaned
#include "check.h"

BEGIN_DECLARE_TARGET
static void work(int* counts) {
#pragma omp for
  for (int i = 0; i < 12; i++)
    counts[0]++;
#pragma omp barrier
#pragma omp single
  counts[1]++;
}
#pragma omp end declare target

int main(void) {
  require_device();
  int counts[3][2] = {{100, 200}, {100, 200}, {100, 200}}, threads = 0;
#pragma omp parallel num_threads(3)
  {
    int* mine = counts[omp_get_thread_num()];
#pragma omp target map(tofrom : mine[0 : 2])
    work(mine);
    if (omp_get_thread_num() == 0)
      threads = omp_get_num_threads();
  }
  for (int t = 0; t < threads; t++)
    EXPECT_INTS(counts[t], 112, 201);
  return finish();
}
