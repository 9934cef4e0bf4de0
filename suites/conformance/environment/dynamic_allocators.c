// Under dynamic_allocators a region may make and use an allocator without uses_allocators.
// COVERS: requires.dynamic-allocators
// OPENMP: 5.0
#pragma omp requires dynamic_allocators
#include "check.h"

int main(void) {
  int seen = 0, misalignment = -1;
#pragma omp target map(from : seen, misalignment)
  {
    omp_alloctrait_t trait = {omp_atk_alignment, 128};
    omp_allocator_handle_t allocator = omp_init_allocator(omp_default_mem_space, 1, &trait);
    int* volatile memory = omp_alloc(sizeof(int), allocator);
    *memory = 11;
    seen = *memory;
    misalignment = (int)((size_t)memory % 128);
    omp_free(memory, allocator);
    omp_destroy_allocator(allocator);
  }
  EXPECT_EQ(seen, 11);
  EXPECT_EQ(misalignment, 0);
  return finish();
}
