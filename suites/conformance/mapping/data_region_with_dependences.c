// With depend and nowait, target data maps after its predecessor and before its successor.
// COVERS: map.data-region.task
// REQUIRES: separate-memory
// OPENMP: 6.0
// NEVER-PASSED: no bundled compiler accepts depend or nowait on target data
#include "check.h"

int main(void) {
  require_device();
  int x = 11, seen = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    x = 21;
#pragma omp target data map(tofrom : x) depend(inout : x) nowait
    {
#pragma omp target map(alloc : x)
      x += 100;
    }
#pragma omp task depend(in : x)
    seen = x;
  }
  EXPECT_EQ(seen, 121);
  EXPECT_FALSE(is_present(&x));
  return finish();
}
