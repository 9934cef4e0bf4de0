// omp_in_explicit_task is true in an explicit task, and false in the implicit tasks round it and of
// a parallel region inside it.
// COVERS: device.task.explicit
// OPENMP: 5.2
#include "check.h"

int main(void) {
  int answers[4] = {-1, -1, -1, -1};
#pragma omp target parallel num_threads(2) map(answers)
#pragma omp single
  {
    answers[0] = omp_in_explicit_task() != 0;
#pragma omp task
    {
      answers[1] = omp_in_explicit_task() != 0;
#pragma omp parallel num_threads(1)
      answers[2] = omp_in_explicit_task() != 0;
    }
#pragma omp taskwait
    answers[3] = omp_in_explicit_task() != 0;
  }
  EXPECT_INTS(answers, 0, 1, 0, 0);
  return finish();
}
