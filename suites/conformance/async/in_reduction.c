// Regions take part, with host tasks, in the task reduction of the taskgroup around them.
// COVERS: launch.in-reduction
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int total = 11, on_host = 1;
#pragma omp parallel num_threads(2)
#pragma omp single
#pragma omp taskgroup task_reduction(+ : total)
  {
#pragma omp task in_reduction(+ : total)
    total += 200;
#pragma omp target in_reduction(+ : total) map(from : on_host)
    {
      total += 3000;
      on_host = omp_is_initial_device();
    }
#pragma omp target nowait in_reduction(+ : total)
    total += 40000;
  }
  EXPECT_EQ(total, 43211);
  EXPECT_FALSE(on_host);
  return finish();
}
