// A region met in a final host task starts in an initial task, which is not final.
// COVERS: launch.initial-thread.task
#include "check.h"

int main(void) {
  require_device();
  int in_final = 9, level = 9;
#pragma omp parallel num_threads(2)
#pragma omp single
#pragma omp task final(1)
  {
#pragma omp target map(from : in_final, level)
    {
      in_final = omp_in_final();
      level = omp_get_level();
    }
    EXPECT_TRUE(omp_in_final());
  }
  EXPECT_EQ(in_final, 0);
  EXPECT_EQ(level, 0);
  return finish();
}
