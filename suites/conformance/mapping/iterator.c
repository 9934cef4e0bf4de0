// An iterator modifier maps its list item once for each value, and for no other.
// COVERS: map.iterator
// REQUIRES: separate-memory
// OPENMP: 5.1
// NEVER-PASSED: no bundled compiler expands the iterator
#include "check.h"

int main(void) {
  require_device();
  int a[2] = {11, 12}, b[2] = {21, 22}, c[2] = {31, 32};
  int* rows[3] = {a, b, c};
#pragma omp target enter data map(iterator(i = 0 : 3 : 2), to : rows[i][0 : 2])
  EXPECT_DEVICE_INTS(a, 11, 12);
  EXPECT_FALSE(is_present(b));
  EXPECT_DEVICE_INTS(c, 31, 32);
  device_fill(c, 2, 41);
#pragma omp target exit data map(iterator(i = 0 : 3 : 2), from : rows[i][0 : 2])
  EXPECT_INTS(c, 41, 42);
  EXPECT_FALSE(is_present(a) || is_present(c));
  return finish();
}
