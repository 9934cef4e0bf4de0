// The routines that identify the device give the same answers when called through a pointer.
// COVERS: api.is-initial-device.pointer, api.device-num.pointer
// OPENMP: 5.0
#include "check.h"

int main(void) {
  int device = require_device();
  int on_host[4], numbers[4];
#pragma omp target parallel for num_threads(4) map(from : on_host, numbers)
  for (int i = 0; i < 4; i++) {
    int (*volatile is_initial)(void) = omp_is_initial_device;
    int (*volatile number)(void) = omp_get_device_num;
    on_host[i] = is_initial();
    numbers[i] = number();
  }
  for (int i = 0; i < 4; i++) {
    EXPECT_FALSE(on_host[i]);
    EXPECT_EQ(numbers[i], device);
  }
  return finish();
}
