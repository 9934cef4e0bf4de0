// An array section maps and copies its own elements, at their original indices, and no neighbour.
// COVERS: map.section.bounds
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int a[6] = {11, 12, 13, 14, 15, 16};
#pragma omp target data map(tofrom : a[2 : 3])
  {
    EXPECT_FALSE(is_present(&a[1]));
    EXPECT_TRUE(is_present(&a[2]));
    EXPECT_TRUE(is_present(&a[4]));
    EXPECT_FALSE(is_present(&a[5]));
    a[1] = 92;
    a[5] = 96;
#pragma omp target map(alloc : a[2 : 3])
    for (int i = 2; i < 5; i++)
      a[i] += 100;
  }
  EXPECT_INTS(a, 11, 92, 113, 114, 115, 96);
  return finish();
}
