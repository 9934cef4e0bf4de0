// A task reduction gathers what each task that takes part adds, whichever thread created it.
// COVERS: device.task.reduction, device.taskloop.reduction
// OPENMP: 5.0
#include "check.h"

int main(void) {
  int group = 1000, loop = 2000, threads = 0;
#pragma omp target parallel num_threads(4) map(group, loop)
#pragma omp single
  {
#pragma omp taskgroup task_reduction(+ : group)
    for (int i = 1; i <= 10; i++) {
#pragma omp task in_reduction(+ : group)
      group += i;
    }
#pragma omp taskloop reduction(+ : loop) num_tasks(3)
    for (int i = 1; i <= 20; i++)
      loop += i;
  }
  EXPECT_EQ(group, 1055);
  EXPECT_EQ(loop, 2210);

  int modified = 3000;
#pragma omp target map(modified, threads)
#pragma omp parallel num_threads(5) reduction(task, + : modified)
  {
#pragma omp task in_reduction(+ : modified)
    modified += 7;
    if (omp_get_thread_num() == 0)
      threads = omp_get_num_threads();
  }
  EXPECT_EQ(modified, 3000 + 7 * threads);
  return finish();
}
