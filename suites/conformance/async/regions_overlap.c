// Two deferred regions and the host run at the same time, so each can wait for a signal from the
// others.
// COVERS: async.nowait.overlap
// REQUIRES: llvm, host
// OPENMP: 5.1
#pragma omp requires unified_shared_memory

#include "check.h"

// OpenMP allows this overlap; LLVM's helper threads promise it.
BEGIN_DECLARE_TARGET
static int all_arrive(int* arrived) {
  int seen;
#pragma omp atomic capture
  seen = ++*arrived;
  for (double limit = omp_get_wtime() + 10; seen < 3 && omp_get_wtime() < limit;) {
#pragma omp atomic read
    seen = *arrived;
  }
  return seen;
}
#pragma omp end declare target

int main(void) {
  require_device();
  int arrived = 0, first = 0, second = 0;
  int* counter = &arrived;
#pragma omp target nowait map(from : first)
  first = all_arrive(counter);
#pragma omp target nowait map(from : second)
  second = all_arrive(counter);
  EXPECT_EQ(all_arrive(counter), 3);
#pragma omp taskwait
  EXPECT_EQ(first, 3);
  EXPECT_EQ(second, 3);
  return finish();
}
