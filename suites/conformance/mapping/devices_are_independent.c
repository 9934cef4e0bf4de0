// Mapping, changing and removing an item on one device leaves the other devices as they were.
// COVERS: map.device-clause
// REQUIRES: separate-memory, several-devices
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target enter data map(to : x) device(0)
  EXPECT_FALSE(omp_target_is_present(&x, 1));
  x = 12;
#pragma omp target enter data map(to : x) device(1)
#pragma omp target map(tofrom : x) device(0)
  x += 100;
#pragma omp target map(tofrom : x) device(1)
  x += 200;
#pragma omp target exit data map(from : x) device(0)
  EXPECT_EQ(x, 111);
  EXPECT_FALSE(omp_target_is_present(&x, 0));
  EXPECT_TRUE(omp_target_is_present(&x, 1));
#pragma omp target exit data map(from : x) device(1)
  EXPECT_EQ(x, 212);
  return finish();
}
