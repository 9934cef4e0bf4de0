// Target update touches the copy on the device that it names, and no other.
// COVERS: update.device-clause
// REQUIRES: separate-memory, several-devices
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target data map(to : x) device(0)
#pragma omp target data map(to : x) device(1)
  {
    x = 12;
#pragma omp target update to(x) device(1)
#pragma omp target update from(x) device(0)
    EXPECT_EQ(x, 11);
#pragma omp target update from(x) device(1)
    EXPECT_EQ(x, 12);
  }
  return finish();
}
