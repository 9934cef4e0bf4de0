// A pointer that a region uses without a clause, or as a zero-length section, finds present data.
// COVERS: map.section.zero-length, map.implicit.pointer
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {11, 12, 13, 14};
  int *inside = &a[1], *last = &a[3];
#pragma omp target enter data map(to : a)
#pragma omp target map(last[0 : 0])
  {
    inside[-1] += 100;
    inside[1] += 200;
    *last += 300;
  }
  EXPECT_INTS(a, 11, 12, 13, 14);
#pragma omp target exit data map(from : a)
  EXPECT_INTS(a, 111, 12, 213, 314);
  EXPECT_FALSE(is_present(a));
  return finish();
}
