// Inside use_device_addr, a section gives device addresses at the host's indices.
// COVERS: map.use-device-addr, map.use-device-addr.section
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {11, 12, 13, 14};
  int* copy = NULL;
#pragma omp target data map(tofrom : a[1 : 2])
  {
#pragma omp target data use_device_addr(a[1 : 2])
    copy = &a[2];
#pragma omp target is_device_ptr(copy)
    *copy += 100;
    EXPECT_INTS(a, 11, 12, 13, 14);
  }
  EXPECT_INTS(a, 11, 12, 113, 14);
  return finish();
}
