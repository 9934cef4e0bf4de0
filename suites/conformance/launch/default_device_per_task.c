// A task inherits its parent's default device, and the one that it sets stays its own.
// COVERS: launch.default-device.per-task
// REQUIRES: separate-memory, several-devices
#include "check.h"

static int x = 11;

static int read_on_default_device(void) {
  int seen = 0;
#pragma omp target map(to : x) map(from : seen)
  seen = x;
  return seen;
}

int main(void) {
  require_device();
#pragma omp target enter data device(0) map(to : x)
  x = 22;
#pragma omp target enter data device(1) map(to : x)
  x = 33;
  omp_set_default_device(1);
#pragma omp task
  {
    EXPECT_EQ(read_on_default_device(), 22);
    omp_set_default_device(0);
    EXPECT_EQ(read_on_default_device(), 11);
  }
#pragma omp taskwait
  EXPECT_EQ(read_on_default_device(), 22);
#pragma omp target exit data device(0) map(delete : x)
#pragma omp target exit data device(1) map(delete : x)
  return finish();
}
