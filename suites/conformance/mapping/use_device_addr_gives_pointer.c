// Inside use_device_addr, the address of a variable is that of its device copy.
// COVERS: map.use-device-addr
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
  int* copy = NULL;
#pragma omp target data map(tofrom : x)
  {
#pragma omp target data use_device_addr(x)
    copy = &x;
#pragma omp target is_device_ptr(copy)
    *copy += 100;
    EXPECT_EQ(x, 11);
  }
  EXPECT_EQ(x, 111);
  return finish();
}
