// A function with device_type(nohost) is made only for the device, where a variant reaches it.
// COVERS: declare-target.device-type
// OPENMP: 5.1
// GCC's host device runs the code that was compiled for the host.
// UNSUPPORTED: gcc && host
#include "check.h"

#pragma omp begin declare target device_type(nohost)
int on_device(int x) {
  return x + 200;
}
#pragma omp end declare target

#pragma omp declare variant(on_device) match(device = {kind(nohost)})
int anywhere(int x) {
  return -x;
}

int main(void) {
  require_device();
  int x = 11;
#pragma omp target map(tofrom : x)
  x = anywhere(x);
  EXPECT_EQ(x, 211);
  EXPECT_EQ(anywhere(12), -12);
  return finish();
}
