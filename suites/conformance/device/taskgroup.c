// The end of a taskgroup waits for the tasks that it created, and for their descendants.
// COVERS: device.taskgroup, device.task.shared
#include "check.h"

int main(void) {
  int parts[4][2] = {{0}}, sum = 0;
#pragma omp target parallel num_threads(3) map(parts, sum)
#pragma omp single
  {
#pragma omp taskgroup
    for (int i = 0; i < 4; i++) {
#pragma omp task firstprivate(i)
      {
#pragma omp task firstprivate(i)
        parts[i][1] = 100 * (i + 1);
        parts[i][0] = i + 1;
      }
    }
    for (int i = 0; i < 4; i++)
      sum += parts[i][0] + parts[i][1];
  }
  EXPECT_EQ(sum, 1010);
  return finish();
}
