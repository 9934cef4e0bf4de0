// An item entered n times leaves the device, and is copied back, on exactly the n-th exit.
// COVERS: map.reference-count
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  enum { entries = 300 };
  int x = 11;
  for (int i = 0; i < entries; i++) {
#pragma omp target enter data map(to : x)
  }
  device_fill(&x, 1, 21);
  for (int i = 1; i < entries; i++) {
#pragma omp target exit data map(from : x)
    EXPECT_TRUE(is_present(&x));
    EXPECT_EQ(x, 11);
  }
#pragma omp target exit data map(from : x)
  EXPECT_FALSE(is_present(&x));
  EXPECT_EQ(x, 21);
  return finish();
}
