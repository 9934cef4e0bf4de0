// Sections that touch but do not overlap have their own counts and lifetimes.
// COVERS: map.section.adjacent
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int a[6] = {11, 12, 13, 14, 15, 16};
  int *low = a, *middle = a + 2, *high = a + 4;
#pragma omp target enter data map(to : middle[0 : 2])
#pragma omp target enter data map(to : low[0 : 2], high[0 : 2])
  EXPECT_DEVICE_INTS(a, 11, 12, 13, 14, 15, 16);
  device_fill(low, 2, 21);
  device_fill(middle, 2, 23);
  device_fill(high, 2, 25);
#pragma omp target exit data map(from : middle[0 : 2])
  EXPECT_TRUE(is_present(&a[1]));
  EXPECT_FALSE(is_present(&a[2]));
  EXPECT_FALSE(is_present(&a[3]));
  EXPECT_TRUE(is_present(&a[4]));
#pragma omp target exit data map(release : low[0 : 2]) map(from : high[0 : 2])
  EXPECT_INTS(a, 11, 12, 23, 24, 25, 26);
  return finish();
}
