// A device can be used again after a hard pause.
// COVERS: api.pause.hard
// OPENMP: 5.0
#include "check.h"

int main(void) {
  int device = require_device();
  int x = 11;
  for (int round = 0; round < 2; round++) {
    omp_pause_resource(omp_pause_hard, device);
#pragma omp target map(tofrom : x)
    x += omp_is_initial_device() ? 1 : 100;
  }
  EXPECT_EQ(x, 211);
  return finish();
}
