// omp_calloc clears its memory, omp_realloc keeps the contents, and the aligned forms align.
// COVERS: device.allocator.routines
// OPENMP: 5.1
#pragma omp requires dynamic_allocators
#include "check.h"

#include <stdint.h>

int main(void) {
  int cleared[2] = {-1, -1}, kept[3] = {0}, misaligned[2] = {-1, -1};
#pragma omp target map(cleared, kept, misaligned)
  {
    const omp_allocator_handle_t allocator = omp_default_mem_alloc;
    // What is freed here is likely to be handed out next.
    volatile int* used = omp_alloc(sizeof(int[4]), allocator);
    used[3] = 99;
    omp_free((int*)used, allocator);
    int* values = omp_calloc(4, sizeof(int), allocator);
    cleared[0] = values[3];
    values[0] = 11;
    values[3] = 22;
    values = omp_realloc(values, sizeof(int[500]), allocator, allocator);
    kept[0] = values[0];
    kept[1] = values[3];
    values = omp_realloc(values, sizeof(int), allocator, allocator);
    kept[2] = values[0];
    omp_free(values, allocator);

    // Being volatile keeps the compiler from taking the alignment on trust.
    int* volatile plain = omp_aligned_alloc(256, 256, allocator);
    int* volatile zeros = omp_aligned_calloc(512, 2, 512, allocator);
    misaligned[0] = !plain || (uintptr_t)plain % 256;
    misaligned[1] = (uintptr_t)zeros % 512;
    cleared[1] = zeros[255];
    omp_free(plain, allocator);
    omp_free(zeros, allocator);
  }
  EXPECT_INTS(cleared, 0, 0);
  EXPECT_INTS(kept, 11, 22, 11);
  EXPECT_INTS(misaligned, 0, 0);
  return finish();
}
