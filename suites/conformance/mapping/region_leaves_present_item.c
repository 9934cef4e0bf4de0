// A region with a from map does not copy back an item that stays present after it.
// COVERS: map.reference-count.no-copy
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target data map(to : x)
  {
#pragma omp target map(from : x)
    x = 22;
    EXPECT_EQ(x, 11);
    EXPECT_EQ(device_value(&x), 22);
  }
  EXPECT_EQ(x, 11);
  return finish();
}
