// A target data region unmaps what it mapped, even if the variables in its bounds have changed.
// COVERS: map.data-region.items
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {11, 12, 13, 14}, first = 0, length = 2;
#pragma omp target data map(tofrom : a[first : length])
  {
    device_fill(a, 2, 21);
    first = 3;
    length = 1;
  }
  EXPECT_INTS(a, 21, 22, 13, 14);
  EXPECT_FALSE(is_present(a));
  return finish();
}
