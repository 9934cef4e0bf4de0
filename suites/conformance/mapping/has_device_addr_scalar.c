// A scalar in has_device_addr is used in place on the device, not copied.
// COVERS: launch.has-device-addr.scalar
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target data map(tofrom : x)
  {
#pragma omp target data use_device_addr(x)
    {
#pragma omp target has_device_addr(x)
      x += 100;
    }
    EXPECT_EQ(x, 11);
  }
  EXPECT_EQ(x, 111);
  return finish();
}
