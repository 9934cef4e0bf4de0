// omp_target_memcpy and omp_target_memcpy_rect work between any two of the host and the devices,
// whichever is the default, and move exactly the bytes that they are given.
// COVERS: api.memcpy, api.memcpy-rect, api.memcpy.device-to-device, api.alloc, api.alloc.device
// COVERS: api.free, api.host-device-number
// REQUIRES: several-devices
#include "check.h"

#include <string.h>

int main(void) {
  require_device();
  const int host = omp_get_initial_device(), places[3] = {host, 0, 1};
  const size_t volume[2] = {2, 2}, to_offsets[2] = {0, 1}, from_offsets[2] = {1, 0};
  const size_t to_shape[2] = {2, 4}, from_shape[2] = {3, 3};
  for (int pair = 0; pair < 9; pair++) {
    const int to = places[pair / 3], from = places[pair % 3];
    char* source = omp_target_alloc(10, from);
    char* destination = omp_target_alloc(10, to);
    char result[10];
    EXPECT_EQ(omp_target_memcpy(source, "abcdefghi", 10, 0, 0, from, host), 0);
    EXPECT_EQ(omp_target_memcpy(destination, "ABCDEFGHI", 10, 0, 0, to, host), 0);

    EXPECT_EQ(omp_target_memcpy_rect(destination, source, 1, 2, volume, to_offsets, from_offsets,
                                     to_shape, from_shape, to, from),
              0);
    EXPECT_EQ(omp_target_memcpy(destination, source, 2, 3, 1, to, from), 0);

    EXPECT_EQ(omp_target_memcpy(result, destination, 10, 0, 0, host, to), 0);
    if (memcmp(result, "AdebcghHI", 10) != 0)
      printf("from %d to %d: %.9s, expected AdebcghHI\n", from, to, result);
    EXPECT_EQ(memcmp(result, "AdebcghHI", 10), 0);
    omp_target_free(source, from);
    omp_target_free(destination, to);
  }
  return finish();
}
