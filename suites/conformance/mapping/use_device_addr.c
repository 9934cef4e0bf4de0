// Inside use_device_addr a variable or section is its device copy, which has_device_addr accepts.
// COVERS: map.use-device-addr, launch.has-device-addr
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int device = require_device();
  int x = 5, a[4] = {11, 12, 13, 14};
  int *host_x = &x, *host_a = a;
#pragma omp target data map(tofrom : x, a)
  {
#pragma omp target data use_device_addr(x, a)
    {
      EXPECT_PTR(&x, omp_get_mapped_ptr(host_x, device));
      EXPECT_PTR(a, omp_get_mapped_ptr(host_a, device));
#pragma omp target has_device_addr(a)
      a[1] += 100;
    }
    EXPECT_INTS(a, 11, 12, 13, 14);
  }
  EXPECT_INTS(a, 11, 112, 13, 14);
  return finish();
}
