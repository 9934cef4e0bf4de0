// omp_target_memcpy_rect copies a box between arrays of different shapes, and nothing around it.
// COVERS: api.memcpy-rect
#include "check.h"

int main(void) {
  int device = require_device();
  int host = omp_get_initial_device(), source[3][4][5], result[4][5][6];
  const size_t volume[] = {2, 2, 3}, from[] = {1, 2, 1}, to[] = {2, 1, 3},
               source_shape[] = {3, 4, 5}, result_shape[] = {4, 5, 6};
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 4; j++)
      for (int k = 0; k < 5; k++)
        source[i][j][k] = 1000 + 100 * i + 10 * j + k;
  int* memory = omp_target_alloc(sizeof result, device);
#pragma omp target is_device_ptr(memory)
  for (int i = 0; i < 4 * 5 * 6; i++)
    memory[i] = -1;

  EXPECT_EQ(omp_target_memcpy_rect(memory, source, sizeof(int), 3, volume, to, from, result_shape,
                                   source_shape, device, host),
            0);
  EXPECT_EQ(omp_target_memcpy(result, memory, sizeof result, 0, 0, host, device), 0);
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 5; j++)
      for (int k = 0; k < 6; k++) {
        int inside = i >= 2 && j >= 1 && j < 3 && k >= 3;
        EXPECT_EQ(result[i][j][k], inside ? source[i - 1][j + 1][k - 2] : -1);
      }
  omp_target_free(memory, device);

  // With two null pointers, the result is the number of dimensions supported.
  EXPECT_TRUE(
      omp_target_memcpy_rect(NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, device, host) >= 3);
  return finish();
}
