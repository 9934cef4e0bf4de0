// A target_device selector tests the device that has the given number when the program runs.
// COVERS: metadirective.target-device
// OPENMP: 5.1
// NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
#include "check.h"

static int level_for(int device) {
  int found = -1;
#pragma omp metadirective when(                                                                    \
        target_device = {device_num(device), kind(nohost)} : parallel num_threads(1))
  found = omp_get_level();
  return found;
}

int main(void) {
  EXPECT_EQ(level_for(require_device()), 1);
  EXPECT_EQ(level_for(omp_get_initial_device()), 0);
  return finish();
}
