// Each section, single and masked region runs on one thread, and copyprivate reaches the others.
// COVERS: device.sections, device.single, device.single.copyprivate, device.masked
// OPENMP: 5.1
#include "check.h"

enum { MOST = 67 };

int main(void) {
  for (int wanted = 1; wanted <= MOST; wanted += 33) {
    int runs[5] = {0}, last = 0, threads = 0, chosen = -1, copies[MOST][2];
#pragma omp target parallel num_threads(wanted) map(runs, last, threads, chosen, copies)
    {
#pragma omp sections lastprivate(last)
      {
        last = runs[0] += 1;
#pragma omp section
        last = runs[1] += 2;
#pragma omp section
        last = runs[2] += 3;
      }
      int number = 0, pair[2] = {0, 0};
#pragma omp single copyprivate(number, pair)
      {
        runs[3] += 4;
        threads = omp_get_num_threads();
        number = 11;
        pair[1] = 22;
      }
      copies[omp_get_thread_num()][0] = number;
      copies[omp_get_thread_num()][1] = pair[1];
#pragma omp masked filter(threads - 1)
      {
        runs[4] += 5;
        chosen = omp_get_thread_num();
      }
    }
    EXPECT_INTS(runs, 1, 2, 3, 4, 5);
    EXPECT_EQ(last, 3);
    EXPECT_EQ(chosen, threads - 1);
    for (int thread = 0; thread < threads; thread++)
      EXPECT_INTS(copies[thread], 11, 22);
  }
  return finish();
}
