// omp_target_memcpy copies from the memory of one device to that of another.
// COVERS: api.memcpy.device-to-device
// REQUIRES: several-devices
#include "check.h"

int main(void) {
  require_device();
  const size_t word = sizeof(int);
  int *from = omp_target_alloc(4 * word, 0), *to = omp_target_alloc(4 * word, 1), seen[4] = {0};
#pragma omp target device(0) is_device_ptr(from)
  for (int i = 0; i < 4; i++)
    from[i] = 11 + i;
#pragma omp target device(1) is_device_ptr(to)
  for (int i = 0; i < 4; i++)
    to[i] = 21 + i;
  EXPECT_EQ(omp_target_memcpy(to, from, 2 * word, word, 2 * word, 1, 0), 0);
#pragma omp target device(1) is_device_ptr(to) map(from : seen)
  for (int i = 0; i < 4; i++)
    seen[i] = to[i];
  EXPECT_INTS(seen, 21, 13, 14, 24);
  omp_target_free(from, 0);
  omp_target_free(to, 1);
  return finish();
}
