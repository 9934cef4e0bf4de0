// With OMP_DEFAULT_DEVICE=initial, only a construct that names a device leaves the host.
// COVERS: env.default-device.initial
// OPENMP: 6.0
// NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
// RUN: %build && env OMP_DEFAULT_DEVICE=initial %run
#include "check.h"

int main(void) {
  int by_default = 0, when_named = 1;
#pragma omp target map(from : when_named) device(0)
  when_named = omp_is_initial_device();
#pragma omp target map(from : by_default)
  by_default = omp_is_initial_device();
  EXPECT_TRUE(by_default);
  EXPECT_FALSE(when_named);
  return finish();
}
