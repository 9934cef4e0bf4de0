// Under self_maps a mapped item is the original storage, so even a to map shows the region's write.
// COVERS: requires.self-maps
// OPENMP: 6.0
// NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
#pragma omp requires self_maps
#include "check.h"

#include <stdint.h>

int main(void) {
  require_device();
  int x = 11;
  uintptr_t address = 0;
#pragma omp target map(to : x) map(from : address)
  {
    address = (uintptr_t)&x;
    x = 22;
  }
  EXPECT_PTR((void*)address, &x);
  EXPECT_EQ(x, 22);
  return finish();
}
