// Enter data, update and exit data that are given the host's number leave a device's copy alone.
// COVERS: launch.device-clause.host
// OPENMP: 5.1
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  const int host = omp_get_initial_device();
  int x = 11;
#pragma omp target enter data map(to : x)
  x = 22;
#pragma omp target update to(x) device(host)
#pragma omp target enter data map(always, to : x) device(host)
  EXPECT_EQ(device_value(&x), 11);
#pragma omp target update from(x) device(host)
#pragma omp target exit data map(from : x) device(host)
  EXPECT_EQ(x, 22);
  EXPECT_TRUE(is_present(&x));
#pragma omp target exit data map(release : x)
  EXPECT_FALSE(is_present(&x));
  return finish();
}
