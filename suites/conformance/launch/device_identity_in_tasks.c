// Tasks created in a region run on the region's device.
// COVERS: api.device-num.tasks, api.is-initial-device.tasks
// OPENMP: 5.0
#include "check.h"

int main(void) {
  int device = require_device();
  int numbers[8], on_host[8];
#pragma omp target map(from : numbers, on_host)
#pragma omp parallel num_threads(3)
#pragma omp single
  for (int i = 0; i < 8; i++) {
#pragma omp task
    {
      numbers[i] = omp_get_device_num();
      on_host[i] = omp_is_initial_device();
    }
  }
  for (int i = 0; i < 8; i++) {
    EXPECT_EQ(numbers[i], device);
    EXPECT_FALSE(on_host[i]);
  }

  // The threads that served the region may serve the host next.
  int strays = 0;
#pragma omp parallel num_threads(3) reduction(+ : strays)
  strays += omp_get_device_num() != omp_get_initial_device();
  EXPECT_EQ(strays, 0);
  return finish();
}
