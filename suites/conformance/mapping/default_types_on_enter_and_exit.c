// Without a map type, enter data acts as to and exit data as from.
// COVERS: map.type.default
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

int main(void) {
  require_device();
  int a[2] = {11, 12};
#pragma omp target enter data map(a)
  EXPECT_DEVICE_INTS(a, 11, 12);
  device_fill(a, 2, 21);
#pragma omp target exit data map(a)
  EXPECT_INTS(a, 21, 22);
  EXPECT_FALSE(is_present(a));
  return finish();
}
