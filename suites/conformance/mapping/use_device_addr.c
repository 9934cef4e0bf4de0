// Inside use_device_addr a variable or section is its device copy, which has_device_addr accepts.
// COVERS: map.use-device-addr, launch.has-device-addr
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int x = 5, a[4] = {11, 12, 13, 14};
  int *host_x = &x, *host_a = a;
#pragma omp target data map(tofrom : x, a)
  {
    const void* copies[2];
#pragma omp target data use_device_ptr(host_x, host_a)
    copies[0] = host_x, copies[1] = host_a;
    EXPECT_TRUE(copies[0] != host_x && copies[1] != host_a);
#pragma omp target data use_device_addr(x, a)
    {
      EXPECT_PTR(&x, copies[0]);
      EXPECT_PTR(a, copies[1]);
#pragma omp target has_device_addr(a)
      a[1] += 100;
    }
    EXPECT_INTS(a, 11, 12, 13, 14);
  }
  EXPECT_INTS(a, 11, 112, 13, 14);
  return finish();
}
