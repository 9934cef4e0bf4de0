// Enter data, update and exit data without a device clause act on the default device, whichever it
// is.
// COVERS: launch.default-device
// REQUIRES: several-devices, separate-memory
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
  omp_set_default_device(1);
#pragma omp target enter data map(to : x)
  EXPECT_FALSE(omp_target_is_present(&x, 0));
  EXPECT_EQ(device_value(&x), 11);
  x = 22;
#pragma omp target update to(x)
  EXPECT_EQ(device_value(&x), 22);
  device_fill(&x, 1, 33);
#pragma omp target exit data map(from : x)
  EXPECT_EQ(x, 33);
  EXPECT_FALSE(omp_target_is_present(&x, 1));
  return finish();
}
