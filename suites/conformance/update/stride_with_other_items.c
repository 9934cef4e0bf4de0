// One target update may mix strided sections with contiguous items.
// COVERS: update.stride.several-items
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {1, 2, 3, 4}, b[4] = {5, 6, 7, 8}, x = 9;
#pragma omp target data map(alloc : a, b, x)
  {
    device_fill(a, 4, 11);
    device_fill(b, 4, 21);
    device_fill(&x, 1, 31);
#pragma omp target update from(a[0 : 2 : 2], x, b[0 : 2 : 3])
  }
  EXPECT_INTS(a, 11, 2, 13, 4);
  EXPECT_INTS(b, 21, 6, 7, 24);
  EXPECT_EQ(x, 31);
  return finish();
}
