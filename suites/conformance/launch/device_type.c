// A region with device_type(host) runs on the host, and one with nohost or any on the device.
// COVERS: launch.device-type
// OPENMP: 6.0
// NEVER-PASSED: no bundled compiler accepts device_type on target
#include "check.h"

int main(void) {
  require_device();
  int host = 0, nohost = 1, any = 1;
#pragma omp target device_type(host) map(from : host)
  host = omp_is_initial_device();
#pragma omp target device_type(nohost) map(from : nohost)
  nohost = omp_is_initial_device();
#pragma omp target device_type(any) map(from : any)
  any = omp_is_initial_device();
  EXPECT_TRUE(host);
  EXPECT_FALSE(nohost);
  EXPECT_FALSE(any);
  return finish();
}
