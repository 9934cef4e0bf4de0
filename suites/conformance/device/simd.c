// A simd loop gives the results of running in order, within its safelen, and can call a declare
// simd function.
// COVERS: device.simd, device.declare-simd
#include "check.h"

enum { N = 43 };

BEGIN_DECLARE_TARGET
#pragma omp declare simd uniform(values, factor) linear(at : 1)
static int scaled(const int* values, int at, int factor) {
  return factor * values[at];
}
#pragma omp end declare target

int main(void) {
  int chain[N + 1] = {1, 2, 3, 4}, odd[N] = {0}, sum = 7, last = 0;
#pragma omp target map(chain, odd, sum, last)
  {
#pragma omp simd safelen(4)
    for (int i = 4; i < N; i++)
      chain[i] = chain[i - 4] + 4;
#pragma omp simd reduction(+ : sum) lastprivate(last)
    for (int i = 0; i < N; i++) {
      last = scaled(chain, i, 3);
      sum += last;
      if (i % 2)
        odd[i] = scaled(chain, i, 5);
    }
  }
  for (int i = 0; i < N; i++) {
    EXPECT_EQ(chain[i], i + 1);
    EXPECT_EQ(odd[i], i % 2 ? 5 * (i + 1) : 0);
  }
  EXPECT_EQ(chain[N], 0);
  EXPECT_EQ(sum, 7 + 3 * N * (N + 1) / 2);
  EXPECT_EQ(last, 3 * N);
  return finish();
}
