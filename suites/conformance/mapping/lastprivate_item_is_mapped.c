// A lastprivate or linear item of a combined target construct is mapped tofrom.
// COVERS: map.implicit.reduction
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int last = 11, stepped = 20;
#pragma omp target parallel for lastprivate(last) linear(stepped : 2)
  for (int i = 1; i <= 4; i++) {
    last = 10 * i;
    stepped += 2;
  }
  EXPECT_EQ(last, 40);
  EXPECT_EQ(stepped, 28);
  return finish();
}
