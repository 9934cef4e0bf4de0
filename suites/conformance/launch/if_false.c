// A target region whose if clause is false runs on the host, on the host's data.
// COVERS: launch.if-clause
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  volatile int no = 0;
  int x = 11, on_host = 0;
#pragma omp target data map(to : x)
  {
#pragma omp target if (no) map(tofrom : x) map(from : on_host)
    {
      x += 100;
      on_host = omp_is_initial_device();
    }
    EXPECT_TRUE(on_host);
    EXPECT_EQ(x, 111);
    EXPECT_EQ(device_value(&x), 11);
  }
  return finish();
}
