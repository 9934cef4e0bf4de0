// A strided update from index 0 moves every n-th element and nothing between them.
// COVERS: update.stride.one-dimension
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[8] = {1, 2, 3, 4, 5, 6, 7, 8};
#pragma omp target data map(alloc : a)
  {
    device_fill(a, 8, 11);
#pragma omp target update to(a[0 : 4 : 2])
    EXPECT_DEVICE_INTS(a, 1, 12, 3, 14, 5, 16, 7, 18);
    device_fill(a, 8, 21);
#pragma omp target update from(a[0 : 3 : 3])
    EXPECT_INTS(a, 21, 2, 3, 24, 5, 6, 27, 8);
  }
  return finish();
}
