// Under unified_address the host may do arithmetic on a device pointer, and a region may use it
// without is_device_ptr.
// COVERS: requires.unified-address
// OPENMP: 5.0
#pragma omp requires unified_address
#include "check.h"

int main(void) {
  const int device = require_device();
  int result = 0;
  int* memory = omp_target_alloc(3 * sizeof(int), device);
  int* last = memory + 2;
#pragma omp target
  *last = 11;
  omp_target_memcpy(&result, memory, sizeof(int), 0, 2 * sizeof(int), omp_get_initial_device(),
                    device);
  EXPECT_EQ(result, 11);
  omp_target_free(memory, device);
  return finish();
}
