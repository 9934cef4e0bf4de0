// With the item on the device, the present modifier leaves copies and counts as they would be.
// COVERS: map.present.hit
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {11, 12, 13, 14};
#pragma omp target enter data map(to : a)
  a[1] = 99;
#pragma omp target map(present, tofrom : a[1 : 2])
  a[1] += 100;
  EXPECT_INTS(a, 11, 99, 13, 14);
#pragma omp target enter data map(present, alloc : a)
#pragma omp target exit data map(present, from : a)
  EXPECT_INTS(a, 11, 99, 13, 14);
#pragma omp target exit data map(present, from : a)
  EXPECT_INTS(a, 11, 112, 13, 14);
  EXPECT_FALSE(is_present(a));
  return finish();
}
