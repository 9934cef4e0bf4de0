// On a combined construct, an if clause applies to the directive that it names, or else to all.
// COVERS: launch.if-clause.modifier
#include "check.h"

int main(void) {
  require_device();
  volatile int unknown = 0;
  int no = unknown, on_host = -9, threads = -9, usual = -9;
#pragma omp target parallel if (parallel : no) num_threads(2) map(from : on_host, threads)
#pragma omp single
  on_host = omp_is_initial_device(), threads = omp_get_num_threads();
  EXPECT_FALSE(on_host);
  EXPECT_EQ(threads, 1);

  omp_set_dynamic(0);
#pragma omp parallel num_threads(2)
#pragma omp single
  usual = omp_get_num_threads();
#pragma omp target parallel if (target : no) num_threads(2) map(from : on_host, threads)
#pragma omp single
  on_host = omp_is_initial_device(), threads = omp_get_num_threads();
  EXPECT_TRUE(on_host);
  EXPECT_EQ(threads, usual);

#pragma omp target parallel if (no) num_threads(2) map(from : on_host, threads)
#pragma omp single
  on_host = omp_is_initial_device(), threads = omp_get_num_threads();
  EXPECT_TRUE(on_host);
  EXPECT_EQ(threads, 1);
  return finish();
}
