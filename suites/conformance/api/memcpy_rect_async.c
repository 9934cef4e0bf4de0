// omp_target_memcpy_rect_async copies its box after the task that it depends on.
// COVERS: api.memcpy-rect-async
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int device = require_device();
  int host = omp_get_initial_device(), result[3][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
  const size_t volume[] = {2, 2}, to[] = {1, 0}, from[] = {0, 2}, result_shape[] = {3, 3},
               memory_shape[] = {2, 4};
  int* memory = omp_target_alloc(8 * sizeof(int), device);
  omp_depend_t filled;
#pragma omp depobj(filled) depend(in : memory)
#pragma omp target nowait depend(out : memory) is_device_ptr(memory)
  for (int i = 0; i < 8; i++)
    memory[i] = 11 + i;
  EXPECT_EQ(omp_target_memcpy_rect_async(result, memory, sizeof(int), 2, volume, to, from,
                                         result_shape, memory_shape, host, device, 1, &filled),
            0);
#pragma omp taskwait
  EXPECT_INTS(result[0], 1, 2, 3);
  EXPECT_INTS(result[1], 13, 14, 6);
  EXPECT_INTS(result[2], 17, 18, 9);
  omp_target_free(memory, device);
  return finish();
}
