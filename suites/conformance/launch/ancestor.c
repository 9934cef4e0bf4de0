// A region with device(ancestor: 1) runs on the host, and its maps copy from and to the device.
// COVERS: launch.device-clause.ancestor
// OPENMP: 5.0
// NEVER-PASSED: no bundled compiler has reverse offload
// REQUIRES: separate-memory
#pragma omp requires reverse_offload
#include "check.h"

int main(void) {
  require_device();
  int x = 11, seen = 0;
#pragma omp target map(to : x) map(from : seen)
  {
    x = 22;
#pragma omp target device(ancestor : 1) map(always, tofrom : x)
    x += 100;
    seen = x;
    x = 33;
  }
  EXPECT_EQ(seen, 122);
  EXPECT_EQ(x, 122);
  return finish();
}
