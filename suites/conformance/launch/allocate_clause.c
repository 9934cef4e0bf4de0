// An allocate clause on target takes a private item's storage from that allocator.
// COVERS: launch.allocate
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
  const omp_alloctrait_t wanted[] = {{omp_atk_alignment, 4096}};
  omp_allocator_handle_t aligned = omp_null_allocator;
  int x = 11, y = 12, seen = 0;
  uintptr_t addresses[2] = {1, 1};
#pragma omp target uses_allocators(WITH_TRAITS(aligned, wanted)) allocate(aligned : x, y)          \
    firstprivate(x) private(y) map(from : seen, addresses)
  {
    y = 200;
    seen = x + y;
    addresses[0] = (uintptr_t)&x, addresses[1] = (uintptr_t)&y;
  }
  EXPECT_EQ(seen, 211);
  EXPECT_EQ(addresses[0] % 4096, 0);
  EXPECT_EQ(addresses[1] % 4096, 0);
  EXPECT_EQ(y, 12);
  return finish();
}
