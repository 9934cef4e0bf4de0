// A lastprivate or linear scalar of a combined target construct is mapped tofrom.
// COVERS: combined.lastprivate.implicit-map
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int step = 5, last = 11;
#pragma omp target simd linear(step : 2) lastprivate(last)
  for (int i = 0; i < 8; i++) {
    last = 100 + step;
    step += 2;
  }
  EXPECT_EQ(step, 21);
  EXPECT_EQ(last, 119);
  return finish();
}
