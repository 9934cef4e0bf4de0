// With from, the delete modifier copies an item back and removes it whatever its count.
// COVERS: map.modifier.delete
// REQUIRES: separate-memory
// OPENMP: 6.0
// NEVER-PASSED: no bundled C compiler has delete as a modifier
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target enter data map(to : x)
#pragma omp target enter data map(to : x)
  device_fill(&x, 1, 21);
#pragma omp target exit data map(delete, from : x)
  EXPECT_FALSE(is_present(&x));
  EXPECT_EQ(x, 21);
  return finish();
}
