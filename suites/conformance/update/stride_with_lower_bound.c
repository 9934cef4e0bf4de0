// The lower bound of a strided section counts elements, not strides.
// COVERS: update.stride.lower-bound
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[10] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
#pragma omp target data map(alloc : a)
  {
    device_fill(a, 10, 11);
#pragma omp target update to(a[3 : 3 : 2])
    EXPECT_DEVICE_INTS(a, 11, 12, 13, 4, 15, 6, 17, 8, 19, 20);
    device_fill(a, 10, 21);
#pragma omp target update from(a[1 : 3 : 4])
    EXPECT_INTS(a, 1, 22, 3, 4, 5, 26, 7, 8, 9, 30);
  }
  return finish();
}
