// The memspace and traits modifiers of uses_allocators describe the allocator that it makes.
// COVERS: launch.uses-allocators.modifiers
// OPENMP: 5.2
// NEVER-PASSED: no bundled compiler parses the memspace modifier
#include "check.h"

#include <stdint.h>

int main(void) {
  require_device();
  const omp_alloctrait_t wanted[] = {{omp_atk_alignment, 4096}};
  omp_allocator_handle_t aligned = omp_null_allocator;
  uintptr_t address = 0;
#pragma omp target uses_allocators(memspace(omp_default_mem_space), traits(wanted) : aligned)      \
    map(from : address)
  {
    void* block = omp_alloc(24, aligned);
    address = (uintptr_t)block;
    omp_free(block, aligned);
  }
  EXPECT_TRUE(address);
  EXPECT_EQ(address % 4096, 0);
  return finish();
}
