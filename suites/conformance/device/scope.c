// A scope region gives each thread its private items, and has reduced over them when it ends.
// COVERS: device.scope
// OPENMP: 5.1
#include "check.h"

enum { MOST = 6 };

int main(void) {
  int sum = 100, scratch = 11, threads = 0, seen[MOST];
#pragma omp target parallel num_threads(MOST) map(sum, scratch, threads) map(from : seen)
  {
#pragma omp scope private(scratch) reduction(+ : sum)
    {
      scratch = omp_get_thread_num() + 1;
      sum += scratch;
    }
    seen[omp_get_thread_num()] = sum;
    if (omp_get_thread_num() == 0)
      threads = omp_get_num_threads();
  }
  EXPECT_EQ(scratch, 11);
  EXPECT_EQ(sum, 100 + threads * (threads + 1) / 2);
  for (int thread = 0; thread < threads; thread++)
    EXPECT_EQ(seen[thread], sum);
  return finish();
}
