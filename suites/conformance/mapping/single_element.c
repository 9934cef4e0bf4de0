// A single element of an array is mapped without its neighbours.
// COVERS: map.section.element
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[3] = {11, 12, 13};
#pragma omp target data map(tofrom : a[1])
  {
    EXPECT_FALSE(is_present(&a[0]) || is_present(&a[2]));
    a[0] = a[1] = a[2] = 99;
#pragma omp target map(alloc : a[1])
    a[1] += 100;
  }
  EXPECT_INTS(a, 99, 112, 99);
  return finish();
}
