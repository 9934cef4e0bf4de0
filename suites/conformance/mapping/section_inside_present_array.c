// A section of a present array shares the array's count, and the last exit copies only what it
// names.
// COVERS: map.section.contained, map.reference-count
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int a[5] = {11, 12, 13, 14, 15};
#pragma omp target enter data map(to : a)
#pragma omp target enter data map(to : a[1 : 2])
  device_fill(a, 5, 21);
#pragma omp target exit data map(from : a)
  EXPECT_INTS(a, 11, 12, 13, 14, 15);
  EXPECT_TRUE(is_present(&a[4]));
#pragma omp target exit data map(from : a[2 : 2])
  EXPECT_INTS(a, 11, 12, 23, 24, 15);
  EXPECT_FALSE(is_present(a));
  return finish();
}
