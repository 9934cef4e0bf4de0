// Each section and single region runs once, a master region runs on thread 0 alone, and copyprivate
// reaches every thread.
// COVERS: device.sections, device.single, device.single.copyprivate, device.master
#include "check.h"

enum { MOST = 5 };

int main(void) {
  int runs[3] = {0}, threads = 0, seen[MOST][3] = {{0}};
#pragma omp target parallel num_threads(MOST) map(runs, threads, seen)
  {
    int* row = seen[omp_get_thread_num()];
#pragma omp sections
    {
      runs[0] += 1;
#pragma omp section
      runs[1] += 20;
    }
#pragma omp single
    runs[2] += runs[0] + runs[1] + 300;
    row[0] = runs[2];
    int copied = 0;
#pragma omp single copyprivate(copied)
    copied = 44;
    row[1] = copied;
#pragma omp master
    {
      row[2] = 55;
      threads = omp_get_num_threads();
    }
  }
  EXPECT_INTS(runs, 1, 20, 321);
  EXPECT_TRUE(threads >= 1);
  for (int thread = 0; thread < threads; thread++)
    EXPECT_INTS(seen[thread], 321, 44, thread == 0 ? 55 : 0);
  return finish();
}
