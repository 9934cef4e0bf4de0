// A shared loop with a scan directive gives inclusive or exclusive prefix sums.
// COVERS: device.scan
// OPENMP: 5.0
#include "check.h"

enum { N = 40 };

int main(void) {
  int with_own[N], without_own[N], totals[2];
#pragma omp target map(from : with_own, without_own, totals)
  {
    int sum = 0;
#pragma omp parallel for num_threads(3) reduction(inscan, + : sum)
    for (int i = 0; i < N; i++) {
      sum += i + 1;
#pragma omp scan inclusive(sum)
      with_own[i] = sum;
    }
    totals[0] = sum;
    sum = 0;
#pragma omp parallel for num_threads(3) reduction(inscan, + : sum)
    for (int i = 0; i < N; i++) {
      without_own[i] = sum;
#pragma omp scan exclusive(sum)
      sum += 2 * i + 1;
    }
    totals[1] = sum;
  }
  for (int i = 0; i < N; i++) {
    EXPECT_EQ(with_own[i], (i + 1) * (i + 2) / 2);
    EXPECT_EQ(without_own[i], i * i);
  }
  EXPECT_INTS(totals, 820, 1600);
  return finish();
}
