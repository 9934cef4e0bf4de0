// A pointer mapped with its pointee is attached, on target and on target data, and returns
// unchanged.
// COVERS: map.attach.pointer-and-pointee
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[3] = {11, 12, 13};
  int* p = a;
#pragma omp target map(p, p[0 : 3])
  p[0] += 100;
  EXPECT_PTR(p, a);
  EXPECT_INTS(a, 111, 12, 13);
#pragma omp target data map(p[0 : 3], p)
  {
    EXPECT_TRUE(is_present(&p));
#pragma omp target map(p)
    p[2] += 100;
    EXPECT_INTS(a, 111, 12, 13);
  }
  EXPECT_PTR(p, a);
  EXPECT_INTS(a, 111, 12, 113);
  EXPECT_FALSE(is_present(&p) || is_present(a));
  return finish();
}
