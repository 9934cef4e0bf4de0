// The close modifier is a hint that changes neither the copies nor the counts on any construct.
// COVERS: map.close
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target map(close, tofrom : x)
  x += 100;
  EXPECT_EQ(x, 111);
#pragma omp target enter data map(close, to : x)
#pragma omp target data map(close, tofrom : x)
  {
#pragma omp target map(close, tofrom : x)
    x += 100;
  }
  EXPECT_EQ(x, 111);
#pragma omp target exit data map(close, from : x)
  EXPECT_EQ(x, 211);
  EXPECT_FALSE(is_present(&x));
  return finish();
}
