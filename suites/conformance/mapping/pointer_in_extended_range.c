// A pointer to the base of a mapped section is translated, although it lies before the section.
// COVERS: map.implicit.pointer.extended-range
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int a[6] = {11, 12, 13, 14, 15, 16};
  int* base = a;
#pragma omp target data map(tofrom : a[3 : 2])
  {
#pragma omp target
    base[3] += 100;
    EXPECT_INTS(a, 11, 12, 13, 14, 15, 16);
  }
  EXPECT_INTS(a, 11, 12, 13, 114, 15, 16);
  return finish();
}
