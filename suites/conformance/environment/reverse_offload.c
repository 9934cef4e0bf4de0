// Under reverse_offload, either a region can hand work back to the host, or no device is offered.
// COVERS: requires.reverse-offload
// OPENMP: 5.0
// NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
// FALLBACK: a device that cannot offload to the host must not be used
#pragma omp requires reverse_offload
#include "check.h"

int main(void) {
  int outer = -1, inner = -1;
#pragma omp target map(tofrom : outer, inner)
  {
    outer = omp_is_initial_device();
#pragma omp target device(ancestor : 1) map(always, from : inner)
    inner = 22;
  }
  EXPECT_EQ(outer != 0, omp_get_num_devices() == 0);
  EXPECT_EQ(inner, 22);
  return finish();
}
