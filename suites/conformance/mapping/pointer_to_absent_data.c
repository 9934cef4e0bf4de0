// A pointer to data that is not mapped keeps its value in a region, and nothing is mapped for it.
// COVERS: map.implicit.pointer.absent, map.section.zero-length
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

#include <stdint.h>

int main(void) {
  require_device();
  int a[2] = {11, 12};
  int *p = a, *null = NULL;
  uintptr_t seen[2] = {1, 1};
#pragma omp target map(from : seen)
  {
    seen[0] = (uintptr_t)p;
    seen[1] = (uintptr_t)null;
  }
  EXPECT_PTR((void*)seen[0], a);
  EXPECT_PTR((void*)seen[1], NULL);
#pragma omp target data map(to : p[0 : 0])
  {
    EXPECT_FALSE(is_present(a));
  }
  return finish();
}
