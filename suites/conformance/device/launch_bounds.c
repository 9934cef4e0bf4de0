// A kernel's launch bounds hold in a debug build too, where it is a wrapper round its body.
// COVERS: device.launch-bounds
// REQUIRES: gpu && llvm
// RUN: %build -fopenmp-extensions -g && %run
#include "check.h"

int main(void) {
  int limited = 0, bounded = 0;
#pragma omp target teams num_teams(1) thread_limit(7) map(limited)
#pragma omp parallel
  if (omp_get_thread_num() == 0)
    limited = omp_get_num_threads();
  EXPECT_EQ(limited, 7);

#if defined(__AMDGPU__)
#define AT_MOST(threads) ompx_attribute(__attribute__((amdgpu_flat_work_group_size(1, threads))))
#else
#define AT_MOST(threads) ompx_attribute(__attribute__((launch_bounds(threads))))
#endif
#pragma omp target teams distribute parallel for AT_MOST(48) map(bounded)
  for (int i = 0; i < 1000; i++)
    if (i == 0)
      bounded = omp_get_num_threads();
  EXPECT_EQ(bounded, 48);
  return finish();
}
