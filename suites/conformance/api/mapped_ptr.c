// omp_get_mapped_ptr gives the device address of any mapped byte, and null for any other.
// COVERS: api.mapped-ptr, api.is-present
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int device = require_device();
  int a[4] = {11, 12, 13, 14}, seen = 0;
  EXPECT_PTR(omp_get_mapped_ptr(NULL, device), NULL);
#pragma omp target data map(to : a[1 : 2])
  {
    EXPECT_PTR(omp_get_mapped_ptr(&a[0], device), NULL);
    EXPECT_PTR(omp_get_mapped_ptr(&a[3], device), NULL);
    EXPECT_TRUE(is_present((char*)&a[3] - 1));
    int* copy = omp_get_mapped_ptr(&a[2], device);
    a[2] = 99;
#pragma omp target is_device_ptr(copy) map(from : seen)
    seen = *copy;
    EXPECT_EQ(seen, 13);
  }
  EXPECT_PTR(omp_get_mapped_ptr(&a[2], device), NULL);
  return finish();
}
