// Dependences order deferred regions, deferred data constructs and host tasks among each other.
// COVERS: async.depend.target, async.depend.data, async.depend.host-task
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  unsigned x = 1, expected = 1;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp target enter data nowait depend(inout : x) map(to : x)
    for (int i = 0; i < 25; i++) {
#pragma omp target nowait depend(inout : x) map(tofrom : x)
      x = 3 * x + i;
#pragma omp target update nowait depend(inout : x) from(x)
#pragma omp task depend(inout : x) shared(x)
      x ^= 0x55;
#pragma omp target update nowait depend(inout : x) to(x)
      expected = (3 * expected + i) ^ 0x55;
    }
#pragma omp target nowait depend(inout : x) map(tofrom : x)
    x += 7;
#pragma omp target exit data nowait depend(inout : x) map(from : x)
  }
  EXPECT_EQ(x, expected + 7);
  EXPECT_FALSE(is_present(&x));
  return finish();
}
