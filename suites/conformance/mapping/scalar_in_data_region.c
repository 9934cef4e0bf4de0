// A present scalar is still firstprivate in a region, unless defaultmap says tofrom.
// COVERS: map.implicit.in-data-region, map.defaultmap.scalar
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int x = 11, seen = 0;
#pragma omp target data map(to : x)
  {
    x = 21;
#pragma omp target map(from : seen)
    seen = x++;
    EXPECT_EQ(seen, 21);
#pragma omp target defaultmap(tofrom : scalar)
    seen += x++;
    EXPECT_EQ(seen, 32);
    EXPECT_EQ(device_value(&x), 12);
  }
  EXPECT_EQ(x, 21);
  return finish();
}
