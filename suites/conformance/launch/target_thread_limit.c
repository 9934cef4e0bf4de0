// The thread_limit clause of a target construct bounds the parallel regions in it, and not the
// host's.
// COVERS: launch.thread-limit
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int host_limit = omp_get_thread_limit(), threads = 0, limit = 0;
#pragma omp target thread_limit(2) map(tofrom : threads, limit)
#pragma omp parallel num_threads(8)
  if (omp_get_thread_num() == 0) {
    threads = omp_get_num_threads();
    limit = omp_get_thread_limit();
  }
  EXPECT_TRUE(threads >= 1 && threads <= 2);
  EXPECT_TRUE(limit >= 1 && limit <= 2);
  EXPECT_EQ(omp_get_thread_limit(), host_limit);
  return finish();
}
