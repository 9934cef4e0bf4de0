// omp_target_memcpy_async is a task that honours its offsets and every dependence in its list.
// COVERS: api.memcpy-async
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int device = require_device();
  int host = omp_get_initial_device(), source[3] = {1, 2, 3}, result[3] = {4, 5, 6};
  const size_t word = sizeof(int);
  int* memory = omp_target_alloc(3 * word, device);
  omp_depend_t upload[2], download;
#pragma omp depobj(upload[0]) depend(in : source)
#pragma omp depobj(upload[1]) depend(out : memory)
#pragma omp depobj(download) depend(in : memory)
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : source)
    source[2] = 13;
    EXPECT_EQ(
        omp_target_memcpy_async(memory, source, word, word, 2 * word, device, host, 2, upload), 0);
#pragma omp target nowait depend(inout : memory) is_device_ptr(memory)
    memory[1] += 100;
    EXPECT_EQ(
        omp_target_memcpy_async(result, memory, word, 2 * word, word, host, device, 1, &download),
        0);
#pragma omp taskwait
    EXPECT_INTS(result, 4, 5, 113);
  }
  omp_target_free(memory, device);
  return finish();
}
