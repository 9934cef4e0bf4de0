// The sequential parts of a region run once, and each parallel region between them has a team.
// COVERS: device.kernel.generic
// RUN: %build -O2 && %run
#include "check.h"

int main(void) {
  int steps = 0, threads[2] = {0}, seen[2][4] = {{0}};
#pragma omp target map(steps, threads, seen)
  {
    for (int round = 0; round < 2; round++) {
      steps++;
      // LLVM's optimiser will not run this call on every thread, so a GPU keeps a main thread.
      omp_set_num_threads(4 - round);
#pragma omp parallel
      {
        seen[round][omp_get_thread_num()] += 10 * steps + omp_get_thread_num();
        if (omp_get_thread_num() == 0)
          threads[round] = omp_get_num_threads();
      }
    }
    steps++;
  }
  EXPECT_EQ(steps, 3);
  EXPECT_INTS(threads, 4, 3);
  EXPECT_INTS(seen[0], 10, 11, 12, 13);
  EXPECT_INTS(seen[1], 20, 21, 22, 0);
  return finish();
}
