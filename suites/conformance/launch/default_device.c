// OMP_DEFAULT_DEVICE, then omp_set_default_device, chooses the device of a construct without a
// clause.
// COVERS: launch.default-device, env.default-device
// REQUIRES: separate-memory, several-devices
// RUN: %build
// RUN: env OMP_DEFAULT_DEVICE=1 %run
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
  EXPECT_EQ(omp_get_default_device(), 1);
#pragma omp target enter data map(to : x)
  EXPECT_FALSE(omp_target_is_present(&x, 0));
  EXPECT_TRUE(omp_target_is_present(&x, 1));

  omp_set_default_device(0);
#pragma omp target map(tofrom : x)
  x += 100;
  EXPECT_EQ(x, 111);
#pragma omp target exit data map(from : x) device(1)
  EXPECT_EQ(x, 11);
  return finish();
}
