// A local variable that a parallel region shares is one object for its team, whatever its size.
// COVERS: device.globalisation, device.globalisation.large
#include "check.h"

enum { LARGE = 20000, ROWS = 4, THREADS = 5 };

BEGIN_DECLARE_TARGET
static int sum_of_multiples(int factor, int depth) {
  int small[40];
#pragma omp parallel for num_threads(THREADS)
  for (int i = 0; i < 40; i++)
    small[i] = factor * i;
  int sum = depth ? sum_of_multiples(factor, depth - 1) : 0;
  for (int i = 0; i < 40; i++)
    sum += small[i];
  return sum;
}
#pragma omp end declare target

int main(void) {
  int ends[ROWS], sums[ROWS], inner[THREADS];
#pragma omp target teams distribute num_teams(2) map(from : ends, sums)
  for (int row = 0; row < ROWS; row++) {
    int large[LARGE];
#pragma omp parallel for num_threads(THREADS)
    for (int i = 0; i < LARGE; i++)
      large[i] = row + i;
    sums[row] = sum_of_multiples(row + 1, 9);
    ends[row] = large[0] + large[LARGE - 1];
  }
  EXPECT_INTS(ends, 19999, 20001, 20003, 20005);
  EXPECT_INTS(sums, 7800, 15600, 23400, 31200);

  // Here each thread has locals of its own to share.
#pragma omp target parallel for num_threads(THREADS) map(from : inner)
  for (int i = 0; i < THREADS; i++)
    inner[i] = sum_of_multiples(i + 1, 0);
  EXPECT_INTS(inner, 780, 1560, 2340, 3120, 3900);
  return finish();
}
