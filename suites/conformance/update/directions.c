// Target update copies each item in its own direction, only the named part, and changes no count.
// COVERS: update.to, update.from, update.section
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {1, 2, 3, 4}, b[4] = {5, 6, 7, 8};
#pragma omp target enter data map(alloc : a, b)
  device_fill(a, 4, 11);
  device_fill(b, 4, 21);
#pragma omp target update to(a[1 : 2]) from(b[2 : 1])
  EXPECT_DEVICE_INTS(a, 11, 2, 3, 14);
  EXPECT_INTS(a, 1, 2, 3, 4);
  EXPECT_DEVICE_INTS(b, 21, 22, 23, 24);
  EXPECT_INTS(b, 5, 6, 23, 8);
#pragma omp target exit data map(release : a, b)
  EXPECT_FALSE(is_present(a) || is_present(b));
  return finish();
}
