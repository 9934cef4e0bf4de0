// With OMP_TARGET_OFFLOAD=disabled the host is the only device, and regions run there.
// COVERS: env.target-offload.disabled
// OPENMP: 5.1
// FALLBACK: offloading is switched off
// RUN: %build
// RUN: env OMP_TARGET_OFFLOAD=disabled %run
#include "check.h"

int main(void) {
  int x = 11, on_host = 0;
  EXPECT_EQ(omp_get_num_devices(), 0);
#pragma omp target data map(to : x)
#pragma omp target map(to : x) map(from : on_host)
  {
    x += 100;
    on_host = omp_is_initial_device();
  }
  EXPECT_TRUE(on_host);
  EXPECT_EQ(x, 111);
  return finish();
}
