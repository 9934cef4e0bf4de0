// A predefined allocator in uses_allocators serves omp_alloc and the allocate clause in the region.
// COVERS: launch.uses-allocators.predefined
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int x = 11, seen = 0;
#pragma omp target uses_allocators(omp_default_mem_alloc) allocate(omp_default_mem_alloc : x)      \
    firstprivate(x) map(tofrom : seen)
  {
    int* block = (int*)omp_alloc(2 * sizeof(int), omp_default_mem_alloc);
    if (block) {
      block[0] = x, block[1] = 200;
      x = 3000;
      seen = block[0] + block[1] + x;
    }
    omp_free(block, omp_default_mem_alloc);
  }
  EXPECT_EQ(seen, 3211);
  EXPECT_EQ(x, 11);
  return finish();
}
