// A request that a device cannot meet gives a null pointer, and the device stays usable.
// COVERS: api.alloc.failure
#include "check.h"

#include <stdint.h>

int main(void) {
  int device = require_device();
  EXPECT_PTR(omp_target_alloc(SIZE_MAX / 4, device), NULL);
  EXPECT_PTR(omp_target_alloc(SIZE_MAX, device), NULL);
  void* memory = omp_target_alloc(64, device);
  EXPECT_TRUE(memory);
  omp_target_free(memory, device);
  return finish();
}
