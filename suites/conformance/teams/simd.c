// A simd loop in a region runs each iteration once, and keeps its linear and lastprivate items.
// COVERS: combined.simd
#include "check.h"

int main(void) {
  require_device();
  enum { n = 37 };
  int list[n] = {0}, step = 5, last = 0;
#pragma omp target map(tofrom : list, step, last)
#pragma omp simd linear(step : 2) lastprivate(last)
  for (int i = 0; i < n; i++) {
    list[i] += step;
    last = step;
    step += 2;
  }
  EXPECT_EQ(step, 5 + 2 * n);
  EXPECT_EQ(last, 3 + 2 * n);
#pragma omp target map(tofrom : list)
#pragma omp teams distribute parallel for simd num_teams(2)
  for (int i = 0; i < n; i++)
    list[i] += 1000;
#pragma omp target simd map(tofrom : list)
  for (int i = 0; i < n; i++)
    list[i] += 20000;
  for (int i = 0; i < n; i++)
    EXPECT_EQ(list[i], 21005 + 2 * i);
  return finish();
}
