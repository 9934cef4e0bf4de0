// Updating an absent item or an empty section does nothing, and the other items are still updated.
// COVERS: update.absent, update.zero-length
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int absent = 5, a[2] = {11, 12}, x = 13;
  volatile int none = 0;
#pragma omp target data map(alloc : a, x)
  {
    device_fill(a, 2, 21);
    device_fill(&x, 1, 23);
#pragma omp target update to(absent)
#pragma omp target update from(absent, a[1 : none], x)
    EXPECT_FALSE(is_present(&absent));
    EXPECT_EQ(absent, 5);
    EXPECT_INTS(a, 11, 12);
    EXPECT_EQ(x, 23);
  }
  return finish();
}
