// An item mapped with ompx_hold outlasts every exit data, delete included, until its region ends.
// COVERS: map.hold
// REQUIRES: separate-memory, llvm
// RUN: %build -fopenmp-extensions
// RUN: %run
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target data map(ompx_hold, tofrom : x)
  {
    device_fill(&x, 1, 21);
#pragma omp target exit data map(from : x)
#pragma omp target exit data map(delete : x)
    EXPECT_TRUE(is_present(&x));
#pragma omp target map(ompx_hold, tofrom : x)
    x += 100;
    EXPECT_EQ(x, 11);
  }
  EXPECT_EQ(x, 121);
  EXPECT_FALSE(is_present(&x));

// The ordinary count is separate, and keeps the item after the hold ends.
#pragma omp target data map(ompx_hold, tofrom : x)
  {
#pragma omp target enter data map(alloc : x)
    device_fill(&x, 1, 31);
  }
  EXPECT_EQ(x, 121);
#pragma omp target exit data map(from : x)
  EXPECT_EQ(x, 31);
  EXPECT_FALSE(is_present(&x));
  return finish();
}
