// A simd loop with a scan directive gives prefix sums that start from the original value.
// COVERS: device.scan
// OPENMP: 5.0
#include "check.h"

int main(void) {
  int values[6] = {3, 1, 4, 1, 5, 9}, with_own[6], without_own[6], sum = 100;
#pragma omp target map(to : values) map(from : with_own, without_own) map(sum)
  {
#pragma omp simd reduction(inscan, + : sum)
    for (int i = 0; i < 6; i++) {
      sum += values[i];
#pragma omp scan inclusive(sum)
      with_own[i] = sum;
    }
#pragma omp simd reduction(inscan, + : sum)
    for (int i = 0; i < 6; i++) {
      without_own[i] = sum;
#pragma omp scan exclusive(sum)
      sum += values[i];
    }
  }
  EXPECT_INTS(with_own, 103, 104, 108, 109, 114, 123);
  EXPECT_INTS(without_own, 123, 126, 127, 131, 132, 137);
  EXPECT_EQ(sum, 146);
  return finish();
}
