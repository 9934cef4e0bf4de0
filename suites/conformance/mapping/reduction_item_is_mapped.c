// A reduction item of a combined target construct is mapped tofrom.
// COVERS: map.implicit.reduction
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int sum = 100;
#pragma omp target parallel for reduction(+ : sum)
  for (int i = 1; i <= 4; i++)
    sum += i;
  EXPECT_EQ(sum, 110);
  return finish();
}
