// A strided section whose length is a variable moves that many elements.
// COVERS: update.stride.one-dimension
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  volatile int length = 3;
#pragma omp target data map(to : a)
  {
    device_fill(a, 8, 11);
#pragma omp target update from(a[1 : length : 2])
  }
  EXPECT_INTS(a, 1, 12, 3, 14, 5, 16, 7, 8);
  return finish();
}
