// Both forms of omp_target_memset fill exactly their bytes on the device that they name, and the
// asynchronous one waits for each depend object in its list.
// COVERS: api.memset, api.memset-async
// OPENMP: 6.0
// REQUIRES: several-devices
#include "check.h"
#include "slow.h"

#include <string.h>

int main(void) {
  require_device();
  const int host = omp_get_initial_device();
  int order[2] = {0, 0};
  omp_depend_t objects[2];
#pragma omp depobj(objects[0]) depend(in : order[0])
#pragma omp depobj(objects[1]) depend(in : order[1])
#pragma omp parallel num_threads(2)
#pragma omp single
  for (int round = 0; round < 4; round++) {
    const int device = round % 2;
    char* memory = omp_target_alloc(9, device);
    char result[9];
#pragma omp task depend(out : order[device])
    {
      take_a_while();
      omp_target_memcpy(memory, "abcdefgh", 9, 0, 0, device, host);
    }
    omp_target_memset_async(memory + 1, 'X', 2, device, 2, objects);
#pragma omp taskwait
    omp_target_memset(memory + 4, 'Y', 3, device);
    omp_target_memcpy(result, memory, 9, 0, 0, host, device);
    if (memcmp(result, "aXXdYYYh", 9) != 0)
      printf("device %d: %.8s, expected aXXdYYYh\n", device, result);
    EXPECT_EQ(memcmp(result, "aXXdYYYh", 9), 0);
    omp_target_free(memory, device);
  }
  return finish();
}
