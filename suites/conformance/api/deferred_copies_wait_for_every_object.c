// An asynchronous copy waits for each depend object in its list, the first as well as the last.
// COVERS: api.memcpy-async, api.memcpy-rect-async
// OPENMP: 5.1
#include "check.h"
#include "slow.h"

int main(void) {
  const int device = require_device(), host = omp_get_initial_device();
  const size_t two[1] = {2}, zero[1] = {0};
  int source[2], result[2];
  int* memory = omp_target_alloc(sizeof source, device);
  omp_depend_t objects[2];
#pragma omp depobj(objects[0]) depend(in : source[0])
#pragma omp depobj(objects[1]) depend(in : source[1])
#pragma omp parallel num_threads(2)
#pragma omp single
  for (int round = 0; round < 6; round++) {
    const int late = round % 2;
    source[0] = source[1] = 11;
#pragma omp task depend(out : source[late])
    {
      take_a_while();
      source[late] = 22;
    }
    if (round < 4) // The first may take as long to start as its predecessor does to end.
      omp_target_memcpy_async(memory, source, sizeof source, 0, 0, device, host, 2, objects);
    else
      omp_target_memcpy_rect_async(memory, source, sizeof(int), 1, two, zero, zero, two, two,
                                   device, host, 2, objects);
#pragma omp taskwait
    omp_target_memcpy(result, memory, sizeof result, 0, 0, host, device);
    EXPECT_EQ(result[late], 22);
  }
  omp_target_free(memory, device);
  return finish();
}
