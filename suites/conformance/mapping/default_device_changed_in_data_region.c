// A target data region ends on the device that it began on, even if the default has changed.
// COVERS: map.data-region.device
// REQUIRES: separate-memory, several-devices
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
  omp_set_default_device(0);
#pragma omp target data map(tofrom : x)
  {
    device_fill(&x, 1, 22);
    omp_set_default_device(1);
  }
  EXPECT_EQ(x, 22);
  EXPECT_FALSE(omp_target_is_present(&x, 0));
  return finish();
}
