// On the data constructs, always copies just the named part of a present array and counts as usual.
// COVERS: map.always.target-data, map.always.enter-data, map.always.exit-data
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {1, 2, 3, 4};
#pragma omp target enter data map(to : a)
  for (int i = 0; i < 4; i++)
    a[i] = 11 + i;
#pragma omp target data map(always, tofrom : a[1 : 1])
  {
    EXPECT_DEVICE_INTS(a, 1, 12, 3, 4);
    device_fill(a, 4, 21);
  }
  EXPECT_INTS(a, 11, 22, 13, 14);
#pragma omp target enter data map(always, to : a[2 : 1])
  EXPECT_DEVICE_INTS(a, 21, 22, 13, 24);
#pragma omp target exit data map(always, from : a[3 : 1])
  EXPECT_INTS(a, 11, 22, 13, 24);
  EXPECT_TRUE(is_present(a));
#pragma omp target exit data map(release : a)
  EXPECT_FALSE(is_present(a));
  return finish();
}
