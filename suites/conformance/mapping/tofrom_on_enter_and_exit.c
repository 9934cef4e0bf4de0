// The type tofrom acts as to on enter data, and as from on exit data.
// COVERS: map.type.tofrom-enter-exit
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target enter data map(tofrom : x)
  x = 21;
#pragma omp target exit data map(always, tofrom : x)
  EXPECT_EQ(x, 11);
  EXPECT_FALSE(is_present(&x));
  return finish();
}
