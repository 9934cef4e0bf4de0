// The bind clause shares a loop among the teams or the threads, or gives all of it to each thread.
// COVERS: loop.bind
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int list[3] = {1, 2, 3}, rows[4][3] = {{0}}, threads = 0;
#pragma omp target teams num_teams(2) map(tofrom : list)
#pragma omp loop bind(teams)
  for (int i = 0; i < 3; i++)
    list[i] += 10;
#pragma omp target parallel num_threads(4) map(tofrom : list, rows, threads)
  {
    int me = omp_get_thread_num();
    if (me == 0)
      threads = omp_get_num_threads();
#pragma omp loop bind(parallel)
    for (int i = 0; i < 3; i++)
      list[i] += 200;
#pragma omp loop bind(thread)
    for (int i = 0; i < 3; i++)
      rows[me][i] += 31 + i;
  }
  EXPECT_INTS(list, 211, 212, 213);
  EXPECT_TRUE(threads >= 1);
  for (int t = 0; t < threads; t++)
    EXPECT_INTS(rows[t], 31, 32, 33);
  return finish();
}
