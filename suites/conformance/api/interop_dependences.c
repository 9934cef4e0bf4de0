// An interop construct with a depend clause waits for the deferred region that it depends on.
// COVERS: interop.depend
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
  omp_interop_t object = omp_interop_none;
#pragma omp target nowait depend(out : x) map(tofrom : x)
  x += 100;
#pragma omp interop init(targetsync : object) depend(inout : x)
  EXPECT_EQ(x, 111);
  if (object != omp_interop_none) {
#pragma omp target nowait depend(out : x) map(tofrom : x)
    x += 100;
#pragma omp interop use(object) depend(inout : x)
    EXPECT_EQ(x, 211);
#pragma omp target nowait depend(out : x) map(tofrom : x)
    x += 100;
#pragma omp interop destroy(object) depend(inout : x)
    EXPECT_EQ(x, 311);
  }
#pragma omp taskwait
  return finish();
}
