// A dependence orders deferred regions that run on different devices.
// COVERS: async.depend.devices
// REQUIRES: several-devices
#include "check.h"

int main(void) {
  require_device();
  int digits = 9;
  for (int i = 0; i < 6; i++) {
#pragma omp target nowait depend(inout : digits) map(tofrom : digits) device(i % 2)
    digits = 10 * digits + i;
  }
#pragma omp taskwait
  EXPECT_EQ(digits, 9012345);
  return finish();
}
