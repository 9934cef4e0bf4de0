// With the present modifier, a section of a present item is copied as usual.
// COVERS: update.present.hit
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int a[3] = {11, 12, 13};
#pragma omp target data map(alloc : a)
  {
    device_fill(a, 3, 21);
#pragma omp target update to(present : a[0 : 1])
#pragma omp target update from(present : a[2 : 1])
    EXPECT_DEVICE_INTS(a, 11, 22, 23);
  }
  EXPECT_INTS(a, 11, 12, 23);
  EXPECT_FALSE(is_present(a));
  return finish();
}
