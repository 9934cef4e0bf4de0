// omp_target_memset and its asynchronous form fill exactly the bytes given and return their
// address.
// COVERS: api.memset, api.memset-async
// OPENMP: 6.0
#include "check.h"

int main(void) {
  int device = require_device();
  unsigned char *memory = omp_target_alloc(8, device), seen[8] = {0};
  EXPECT_PTR(omp_target_memset(memory, 11, 8, device), memory);
  EXPECT_PTR(omp_target_memset(memory + 1, 0x100 + 22, 3, device), memory + 1);
  omp_target_memset(memory, 99, 0, device);

  omp_depend_t after_region;
#pragma omp depobj(after_region) depend(inout : memory)
#pragma omp target nowait depend(out : memory) is_device_ptr(memory)
  memory[4] = memory[5] = 33;
  EXPECT_PTR(omp_target_memset_async(memory + 5, 44, 2, device, 1, &after_region), memory + 5);
#pragma omp taskwait
#pragma omp target is_device_ptr(memory) map(from : seen)
  for (int i = 0; i < 8; i++)
    seen[i] = memory[i];
  EXPECT_INTS(seen, 11, 22, 22, 22, 33, 44, 44, 11);
  omp_target_free(memory, device);
  return finish();
}
