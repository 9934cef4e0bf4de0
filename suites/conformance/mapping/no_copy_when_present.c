// No construct copies an item that was present before it and stays present after it.
// COVERS: map.reference-count.no-copy
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int x = 11, seen = 0;
#pragma omp target enter data map(to : x)
  x = 12;
#pragma omp target map(tofrom : x) map(from : seen)
  {
    seen = x;
    x = 21;
  }
  EXPECT_EQ(seen, 11);
  EXPECT_EQ(x, 12);
#pragma omp target data map(tofrom : x)
  {
    EXPECT_EQ(device_value(&x), 21);
  }
  EXPECT_EQ(x, 12);
#pragma omp target enter data map(to : x)
  EXPECT_EQ(device_value(&x), 21);
#pragma omp target exit data map(from : x)
  EXPECT_EQ(x, 12);
#pragma omp target exit data map(from : x)
  EXPECT_EQ(x, 21);
  return finish();
}
