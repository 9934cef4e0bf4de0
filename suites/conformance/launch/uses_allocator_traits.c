// The allocator that uses_allocators makes for a region has the traits that it is given.
// COVERS: launch.uses-allocators.traits
// OPENMP: 5.0
#include "check.h"

#include <stdint.h>

#if _OPENMP >= 202111
#define WITH_TRAITS(allocator, list) traits(list) : allocator
#else
#define WITH_TRAITS(allocator, list) allocator(list)
#endif

int main(void) {
  require_device();
  const omp_alloctrait_t wanted[] = {
      {omp_atk_alignment, 1024}, {omp_atk_pool_size, 8192}, {omp_atk_fallback, omp_atv_null_fb}};
  omp_allocator_handle_t strict = omp_null_allocator;
  uintptr_t small = 0, too_large = 1;
#pragma omp target uses_allocators(WITH_TRAITS(strict, wanted)) map(from : small, too_large)
  {
    void* block = omp_alloc(24, strict);
    small = (uintptr_t)block;
    too_large = (uintptr_t)omp_alloc(20000, strict);
    omp_free(block, strict);
  }
  EXPECT_TRUE(small);
  EXPECT_EQ(small % 1024, 0);
  EXPECT_EQ(too_large, 0);
  EXPECT_EQ(strict, omp_null_allocator);
  return finish();
}
