// A deferred construct uses the default device as it was when its task was created.
// COVERS: async.nowait.default-device
// REQUIRES: separate-memory, several-devices
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int x = 11, seen = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    take_a_while();
    omp_set_default_device(1);
#pragma omp target enter data nowait depend(inout : x) map(to : x)
#pragma omp target nowait depend(inout : x) map(tofrom : x) map(from : seen)
    seen = x += 100;
    omp_set_default_device(0);
  }
  EXPECT_FALSE(omp_target_is_present(&x, 0));
  EXPECT_TRUE(omp_target_is_present(&x, 1));
  EXPECT_EQ(seen, 111);
  EXPECT_EQ(x, 11);
#pragma omp target exit data device(1) map(from : x)
  EXPECT_EQ(x, 111);
  return finish();
}
