// An iterator modifier updates its list item once for each value, and for no other.
// COVERS: update.iterator
// REQUIRES: separate-memory
// OPENMP: 5.1
// NEVER-PASSED: no bundled compiler expands the iterator
#include "check.h"

int main(void) {
  require_device();
  int a[4] = {11, 12, 13, 14};
#pragma omp target data map(alloc : a)
  {
    device_fill(a, 4, 21);
#pragma omp target update to(iterator(i = 0 : 4 : 2) : a[i])
#pragma omp target update from(iterator(i = 2 : 4) : a[i])
    EXPECT_DEVICE_INTS(a, 11, 22, 13, 24);
  }
  EXPECT_INTS(a, 11, 12, 13, 24);
  return finish();
}
