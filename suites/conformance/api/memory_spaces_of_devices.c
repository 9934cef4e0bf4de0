// Memory from a device's allocator, or from one made on its memory space, is usable on that device.
// COVERS: api.device-memspace, api.device-allocator
// OPENMP: 6.0
// NEVER-PASSED: the installed libomp lacks these routines, and gcc 12 has no OpenMP 6.0
#include "check.h"

int main(void) {
  const int device = require_device();
  const omp_allocator_handle_t allocators[2] = {
      omp_get_device_allocator(device, omp_default_mem_space),
      omp_init_allocator(omp_get_device_memspace(device, omp_default_mem_space), 0, NULL)};
  for (int i = 0; i < 2; i++) {
    int* memory = omp_alloc(sizeof(int), allocators[i]);
    int seen = 0;
#pragma omp target is_device_ptr(memory)
    *memory = 11 + i;
#pragma omp target is_device_ptr(memory) map(from : seen)
    seen = *memory;
    EXPECT_EQ(seen, 11 + i);
    omp_free(memory, allocators[i]);
  }
  return finish();
}
