// Target data regions run on the host and nest across calls, and only the outermost copies.
// COVERS: map.data-region.nested, map.data-region.on-host
// REQUIRES: separate-memory
#include "check.h"

static void descend(int* a, int depth) {
#pragma omp target data map(tofrom : a[0 : 2])
  {
    EXPECT_TRUE(omp_is_initial_device());
    a[0] = 90 + depth;
#pragma omp target map(tofrom : a[0 : 2])
    a[1] += a[0];
    if (depth > 1)
      descend(a, depth - 1);
    EXPECT_INTS(a, 91, 100);
  }
}

int main(void) {
  require_device();
  int a[2] = {11, 100};
  descend(a, 3);
  EXPECT_INTS(a, 11, 133);
  EXPECT_FALSE(is_present(a));
  return finish();
}
