// The asynchronous copies work between any two of the host and the devices, whichever is the
// default, and move exactly the bytes that they are given.
// COVERS: api.memcpy-async, api.memcpy-rect-async
// OPENMP: 5.1
// REQUIRES: several-devices
#include "check.h"

#include <string.h>

int main(void) {
  require_device();
  const int host = omp_get_initial_device(), places[3] = {host, 0, 1};
  const size_t volume[3] = {2, 1, 2}, to_offsets[3] = {0, 0, 1}, from_offsets[3] = {1, 0, 0};
  const size_t to_shape[3] = {2, 1, 4}, from_shape[3] = {3, 1, 3};
  for (int pair = 0; pair < 9; pair++) {
    const int to = places[pair / 3], from = places[pair % 3];
    char* source = omp_target_alloc(10, from);
    char* destination = omp_target_alloc(10, to);
    char result[10];
    omp_target_memcpy(source, "abcdefghi", 10, 0, 0, from, host);
    omp_target_memcpy(destination, "ABCDEFGHI", 10, 0, 0, to, host);

    EXPECT_EQ(omp_target_memcpy_rect_async(destination, source, 1, 3, volume, to_offsets,
                                           from_offsets, to_shape, from_shape, to, from, 0, NULL),
              0);
#pragma omp taskwait
    EXPECT_EQ(omp_target_memcpy_async(destination, source, 2, 3, 1, to, from, 0, NULL), 0);
#pragma omp taskwait

    omp_target_memcpy(result, destination, 10, 0, 0, host, to);
    if (memcmp(result, "AdebcghHI", 10) != 0)
      printf("from %d to %d: %.9s, expected AdebcghHI\n", from, to, result);
    EXPECT_EQ(memcmp(result, "AdebcghHI", 10), 0);
    omp_target_free(source, from);
    omp_target_free(destination, to);
  }
  return finish();
}
