// Mandatory offloading, spelt in either case, still allows regions that ask for the host.
// COVERS: env.target-offload.mandatory, env.target-offload.default
// OPENMP: 5.1
// RUN: %build
// RUN: env OMP_TARGET_OFFLOAD=mandatory %run
// RUN: env OMP_TARGET_OFFLOAD=MANDATORY %run
// RUN: env OMP_TARGET_OFFLOAD=default %run
#include "check.h"

int main(void) {
  require_device();
  volatile int no = 0;
  int on_host[2] = {0};
#pragma omp target if (no)
  on_host[0] = omp_is_initial_device();
#pragma omp target device(omp_get_initial_device())
  on_host[1] = omp_is_initial_device();
  EXPECT_TRUE(on_host[0]);
  EXPECT_TRUE(on_host[1]);
  return finish();
}
