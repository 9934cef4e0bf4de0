// A target data region checks the present modifier when it begins, not again when it ends.
// COVERS: map.present.entry-only
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target enter data map(to : x)
#pragma omp target data map(present, tofrom : x)
  {
    device_fill(&x, 1, 21);
#pragma omp target exit data map(delete : x)
  }
  EXPECT_FALSE(is_present(&x));
  EXPECT_EQ(x, 11);
  return finish();
}
