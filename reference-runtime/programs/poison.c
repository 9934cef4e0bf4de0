// With OFFCHECK_POISON, device memory that nothing was copied to holds a pattern, even when reused.
// RUN: %build
// RUN: env OFFCHECK_POISON=1 %run
#include "Inputs/expect.h"

#include <omp.h>

int main(void) {
  for (int pass = 0; pass < 3; pass++) {
    unsigned mapped = 1, seen[2];
    unsigned* allocated = omp_target_alloc(sizeof(unsigned), 0);
#pragma omp target device(0) map(alloc : mapped) is_device_ptr(allocated) map(from : seen)
    {
      seen[0] = mapped;
      seen[1] = *allocated;
      mapped = *allocated = 2;
    }
    omp_target_free(allocated, 0);
    EXPECT(seen[0] == 0xDBDBDBDB && seen[1] == 0xDBDBDBDB);
  }
}
