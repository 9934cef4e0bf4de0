// Constructs given the host's device number run on the host and leave the devices alone.
// COVERS: launch.device-clause.host
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int host = omp_get_initial_device(), x = 11, number = -9;
#pragma omp target enter data map(to : x) device(host)
  EXPECT_FALSE(is_present(&x));
#pragma omp target device(host) map(tofrom : x) map(from : number)
  {
    x += 100;
    number = omp_get_device_num();
  }
  EXPECT_EQ(x, 111);
  EXPECT_EQ(number, host);
#pragma omp target update from(x) device(host)
#pragma omp target exit data map(from : x) device(host)
  EXPECT_EQ(x, 111);
  return finish();
}
