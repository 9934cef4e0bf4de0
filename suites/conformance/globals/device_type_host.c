// A function with device_type(host) is made only for the host, and one with any for both.
// COVERS: declare-target.device-type
// OPENMP: 5.0
#include "check.h"

int on_host(void);
int anywhere(int x);
int host_level = 11;
#if _OPENMP >= 202111
#pragma omp declare target enter(on_host) device_type(host)
#pragma omp declare target enter(anywhere) device_type(any)
#else
#pragma omp declare target to(on_host) device_type(host)
#pragma omp declare target to(anywhere) device_type(any)
#endif

// It could not be linked for a device, which has no host_level.
int on_host(void) {
  return host_level;
}

int anywhere(int x) {
  return x + 100;
}

int main(void) {
  require_device();
  int x = anywhere(on_host());
#pragma omp target map(tofrom : x)
  x = anywhere(x);
  EXPECT_EQ(x, 211);
  return finish();
}
