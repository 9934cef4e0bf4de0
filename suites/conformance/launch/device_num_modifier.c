// The device_num modifier chooses the same device as a bare number, without reverse offload.
// COVERS: launch.device-clause.device-num
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  for (int d = 0; d < omp_get_num_devices(); d++) {
    int number = -9;
#pragma omp target device(device_num : d) map(from : number)
    number = omp_get_device_num();
    EXPECT_EQ(number, d);
  }
  return finish();
}
