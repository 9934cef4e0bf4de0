// An allocator made in a region keeps to its alignment, its pool size and its fallback.
// COVERS: device.allocator.traits
// OPENMP: 5.1
#pragma omp requires dynamic_allocators
#include "check.h"

#include <stdint.h>

int main(void) {
  uintptr_t first = 0, too_much = 1, after_free = 0, fallen_back = 0;
#pragma omp target map(first, too_much, after_free, fallen_back)
  {
    omp_alloctrait_t traits[] = {
        {omp_atk_alignment, 256}, {omp_atk_pool_size, 4096}, {omp_atk_fallback, omp_atv_null_fb}};
    // The space's number in omp.h differs between versions of the host's library.
    omp_allocator_handle_t strict = omp_init_allocator(omp_low_lat_mem_space, 3, traits);
    omp_allocator_handle_t lenient = omp_init_allocator(omp_low_lat_mem_space, 2, traits);
    void* memory = omp_alloc(3000, strict);
    first = (uintptr_t)memory;
    too_much = (uintptr_t)omp_alloc(3000, strict);
    omp_free(memory, strict);
    memory = omp_aligned_alloc(512, 2560, strict);
    after_free = (uintptr_t)memory;
    omp_free(memory, strict);
    memory = omp_alloc(8000, lenient);
    fallen_back = (uintptr_t)memory;
    omp_free(memory, omp_null_allocator);
    omp_destroy_allocator(strict);
    omp_destroy_allocator(lenient);
  }
  EXPECT_TRUE(first && after_free && fallen_back);
  EXPECT_EQ(first % 256, 0);
  EXPECT_EQ(after_free % 512, 0);
  EXPECT_EQ(too_much, 0);
  return finish();
}
