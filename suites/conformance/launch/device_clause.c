// A region runs on the device that its clause names, whatever the default device is.
// COVERS: launch.device-clause
// REQUIRES: separate-memory, several-devices
#include "check.h"

int main(void) {
  require_device();
  int usual = omp_get_default_device(), devices = omp_get_num_devices(), x;
  for (int d = 0; d < devices; d++) {
    x = 11 + d;
#pragma omp target enter data device(d) map(to : x)
  }
  for (int d = 0; d < devices; d++) {
    int seen = 0;
#pragma omp target device(d) map(alloc : x) map(from : seen)
    seen = x;
    EXPECT_EQ(seen, 11 + d);
#pragma omp target exit data device(d) map(delete : x)
  }
  EXPECT_EQ(omp_get_default_device(), usual);
  return finish();
}
