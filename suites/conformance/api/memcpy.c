// omp_target_memcpy honours its length and both offsets, in bytes, in every direction.
// COVERS: api.memcpy
#include "check.h"

int main(void) {
  int device = require_device();
  int host = omp_get_initial_device();
  const size_t word = sizeof(int);
  int source[4] = {11, 12, 13, 14}, result[6] = {1, 2, 3, 4, 5, 6};
  int* memory = omp_target_alloc(6 * word, device);
#pragma omp target is_device_ptr(memory)
  for (int i = 0; i < 6; i++)
    memory[i] = 21 + i;
  EXPECT_EQ(omp_target_memcpy(memory, source, 2 * word, word, 2 * word, device, host), 0);
  EXPECT_EQ(omp_target_memcpy(memory, memory, word, 4 * word, word, device, device), 0);
  EXPECT_EQ(omp_target_memcpy(result, memory, 4 * word, word, 2 * word, host, device), 0);
  EXPECT_INTS(result, 1, 14, 24, 13, 26, 6);
  EXPECT_EQ(omp_target_memcpy(result, source, word, 5 * word, word, host, host), 0);
  EXPECT_INTS(result, 1, 14, 24, 13, 26, 12);
  omp_target_free(memory, device);
  return finish();
}
