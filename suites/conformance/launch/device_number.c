// Every team and thread of a region gets the number of the device that runs it.
// COVERS: api.device-num.region, api.device-num.workers
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int devices = omp_get_num_devices();
  for (int d = devices - 1; d >= 0; d--) {
    int initial = -9, workers[16];
#pragma omp target device(d) map(from : initial)
    initial = omp_get_device_num();
    EXPECT_EQ(initial, d);
#pragma omp target teams distribute parallel for device(d) num_teams(2) map(from : workers)
    for (int i = 0; i < 16; i++)
      workers[i] = omp_get_device_num();
    for (int i = 0; i < 16; i++)
      EXPECT_EQ(workers[i], d);
  }
  EXPECT_EQ(omp_get_device_num(), omp_get_initial_device());
  return finish();
}
