// A reduction on an array section combines that section, and leaves its neighbours alone.
// COVERS: device.reduction.section
#include "check.h"

int main(void) {
  int by_threads[6] = {1, 2, 3, 4, 5, 6}, by_teams[6] = {1, 2, 3, 4, 5, 6};
#pragma omp target map(by_threads)
#pragma omp parallel for num_threads(5) reduction(+ : by_threads[2 : 3])
  for (int i = 0; i < 100; i++)
    by_threads[2 + i % 3] += 10;
  EXPECT_INTS(by_threads, 1, 2, 343, 334, 335, 6);

#pragma omp target map(by_teams)
#pragma omp teams distribute parallel for num_teams(3) reduction(max : by_teams[1 : 2])
  for (int i = 0; i < 100; i++)
    if (by_teams[1 + i % 2] < i)
      by_teams[1 + i % 2] = i;
  EXPECT_INTS(by_teams, 1, 98, 99, 4, 5, 6);
  return finish();
}
