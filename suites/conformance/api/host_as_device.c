// The memory routines take both omp_get_initial_device() and -1 to mean the host.
// COVERS: api.host-device-number, api.initial-device-constant
// OPENMP: 5.2
// RUN: %build
// RUN: %run
// RUN: %run minus-one
#include "check.h"

int main(int argc, char** argv) {
  int device = require_device(), host = argc > 1 ? -1 : omp_get_initial_device();
  int source[2] = {11, 12};
  int *local = omp_target_alloc(sizeof source, host),
      *remote = omp_target_alloc(sizeof source, device);
  if (!local)
    return puts("no memory on the host"), 1;
  EXPECT_EQ(omp_target_memcpy(remote, source, sizeof source, 0, 0, device, host), 0);
  EXPECT_EQ(omp_target_memcpy(local, remote, sizeof source, 0, 0, host, device), 0);
  EXPECT_INTS(local, 11, 12);

  const size_t one = 1, zero = 0, two = 2;
  EXPECT_EQ(omp_target_memcpy_rect(local, remote, sizeof(int), 1, &one, &zero, &one, &two, &two,
                                   host, device),
            0);
  EXPECT_EQ(
      omp_target_memcpy_async(local, remote, sizeof(int), sizeof(int), 0, host, device, 0, NULL),
      0);
#pragma omp taskwait
  EXPECT_INTS(local, 12, 11);

  EXPECT_TRUE(omp_target_is_present(source, host));
  EXPECT_PTR(omp_get_mapped_ptr(source, host), source);
  omp_target_free(local, host);
  omp_target_free(remote, device);
  return finish();
}
