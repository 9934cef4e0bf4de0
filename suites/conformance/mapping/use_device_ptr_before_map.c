// A use_device_ptr clause sees what its construct maps, even in a later clause.
// COVERS: map.use-device-ptr.same-construct
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[2] = {11, 12};
  int* p = a;
#pragma omp target data use_device_ptr(p) map(tofrom : a)
  {
#pragma omp target is_device_ptr(p)
    p[1] += 100;
    EXPECT_INTS(a, 11, 12);
  }
  EXPECT_INTS(a, 11, 112);
  return finish();
}
