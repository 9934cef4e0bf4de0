// A strided section may be based on a pointer.
// COVERS: update.stride.pointer
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  int* p = a;
#pragma omp target data map(alloc : p[0 : 8])
  {
    device_fill(a, 8, 11);
#pragma omp target update from(p[1 : 3 : 3])
    EXPECT_INTS(a, 1, 12, 3, 4, 15, 6, 7, 18);
  }
  return finish();
}
