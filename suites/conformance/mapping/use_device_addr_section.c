// A section with a non-zero lower bound in use_device_addr is indexed as it is on the host.
// COVERS: map.use-device-addr.section
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int device = require_device();
  int a[6] = {11, 12, 13, 14, 15, 16};
  int *p = a, *seen = NULL;
#pragma omp target data map(to : p[2 : 3])
  {
#pragma omp target data use_device_addr(p[2 : 3])
    {
      seen = &p[3];
    }
    EXPECT_TRUE(seen != &a[3]);
    EXPECT_PTR(seen, omp_get_mapped_ptr(&a[3], device));
  }
  return finish();
}
