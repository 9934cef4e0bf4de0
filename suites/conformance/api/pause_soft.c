// Mapped data and device variables survive a soft pause, whether or not it succeeds.
// COVERS: api.pause.soft
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

BEGIN_DECLARE_TARGET
int level = 12;
#pragma omp end declare target

int main(void) {
  int device = require_device();
  int x = 11;
#pragma omp target enter data map(to : x)
  device_fill(&x, 1, 21);
  device_fill(&level, 1, 22);
  omp_pause_resource(omp_pause_soft, device);
  EXPECT_EQ(device_value(&x), 21);
  EXPECT_EQ(device_value(&level), 22);
  omp_pause_resource_all(omp_pause_soft);
#pragma omp target exit data map(from : x)
  EXPECT_EQ(x, 21);
  return finish();
}
