// omp_get_mapped_ptr answers for the device that is named, not for the default one.
// COVERS: api.mapped-ptr
// OPENMP: 5.1
// REQUIRES: several-devices, separate-memory
#include "check.h"

int main(void) {
  const int device = require_device(), other = 1 - device;
  int x = 11, seen = 0;
#pragma omp target data map(to : x) device(other)
  {
    EXPECT_PTR(omp_get_mapped_ptr(&x, device), NULL);
    int* copy = omp_get_mapped_ptr(&x, other);
    EXPECT_TRUE(copy);
    omp_target_memcpy(&seen, copy, sizeof seen, 0, 0, omp_get_initial_device(), other);
  }
  EXPECT_EQ(seen, 11);
  return finish();
}
