// An unrolled loop runs each iteration once, in order, and a partly unrolled one is shared in
// groups of that many iterations.
// COVERS: device.unroll
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int digits[2] = {0}, count = 7, visits[8] = {0}, threads = 0;
#pragma omp target map(digits, visits, threads)
  {
#pragma omp unroll full
    for (int i = 9; i > 0; i -= 2)
      digits[0] = 10 * digits[0] + i;
#pragma omp unroll partial(3)
    for (int i = 1; i <= count; i++)
      digits[1] = 10 * digits[1] + i;
#pragma omp parallel for num_threads(2) schedule(static, 1)
#pragma omp unroll partial(3)
    for (int i = 0; i < 7; i++) {
      visits[i] += 10 + omp_get_thread_num();
      if (i == 0)
        threads = omp_get_num_threads();
    }
  }
  EXPECT_INTS(digits, 97531, 1234567);
  for (int i = 0; i < 8; i++)
    EXPECT_EQ(visits[i], i < 7 ? 10 + i / 3 % threads : 0);
  return finish();
}
