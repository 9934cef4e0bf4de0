// A valid program is not accused when its addresses come round again, in whatever hands, and the
// records of its frees take bounded memory.
// REQUIRES: llvm
// RUN: %build -g %if host %{-DSHARES_THE_HEAP%} && %run 60000 2>&1 | count 0
// RUN: env OFFCHECK_REPORT_LEAKS=1 %run 100 2>&1 | count 0
// RUN: env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run 100 2>&1 | count 0
#include "Inputs/modes.h"

#include <malloc.h>

static void use(void* memory, size_t size, int device) {
  char bytes[256] = {7};
  const int initial = omp_get_initial_device();
  EXPECT(omp_target_memcpy(memory, bytes, size, 0, 0, device, initial) == 0);
  EXPECT(omp_target_memcpy(bytes + 1, memory, 1, 0, 0, initial, device) == 0 && bytes[1] == 7);
}

int main(int argc, char** argv) {
  expect_device();
  const int initial = omp_get_initial_device();
  for (size_t size = 1; size <= 200; ++size) {
    omp_target_free(omp_target_alloc(size, 0), 0);
    char* heap = malloc(size + 8);
#ifdef SHARES_THE_HEAP
    use(heap, size + 8, 0);
#endif
#pragma omp target data map(alloc : heap[0 : size + 8])
    use(omp_get_mapped_ptr(heap, 0), size + 8, 0);
    free(heap);
    void* again = omp_target_alloc(size + 16, 0);
    use(again, size + 16, 0);
    omp_target_free(again, 0);
  }

  // All are live at once, so that each has an address of its own.
  const long count = atol(argv[argc - 1]);
  void** all = malloc(count * sizeof *all);
  const size_t before = mallinfo2().uordblks;
  for (long index = 0; index < count; ++index)
    all[index] = omp_target_alloc(1, initial);
  for (long index = 0; index < count; ++index)
    omp_target_free(all[index], initial);
  EXPECT(mallinfo2().uordblks < before + (8 << 20));
  free(all);
}
