// A region met in a host parallel region starts as an initial thread, outside any team.
// COVERS: launch.initial-thread.parallel
#include "check.h"

int main(void) {
  require_device();
  int seen[3][5] = {{0}}, kept[3] = {0}, threads = 0;
#pragma omp parallel num_threads(3)
  {
    int me = omp_get_thread_num();
    int* mine = seen[me];
#pragma omp target map(from : mine[0 : 5])
    {
      mine[0] = omp_get_level();
      mine[1] = omp_get_active_level();
      mine[2] = omp_in_parallel();
      mine[3] = omp_get_thread_num();
      mine[4] = omp_get_num_threads();
    }
    kept[me] = omp_get_level();
    if (me == 0)
      threads = omp_get_num_threads();
  }
  for (int t = 0; t < threads; t++) {
    EXPECT_INTS(seen[t], 0, 0, 0, 0, 1);
    EXPECT_EQ(kept[t], 1);
  }
  return finish();
}
