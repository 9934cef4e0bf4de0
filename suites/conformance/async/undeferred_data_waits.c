// A data construct with depend but no nowait waits for its predecessors before it copies.
// COVERS: async.depend.undeferred-data
// REQUIRES: separate-memory
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    take_a_while(), x = 22;
#pragma omp target enter data depend(in : x) map(to : x)
    EXPECT_EQ(device_value(&x), 22);
#pragma omp task depend(out : x)
    take_a_while(), x = 33;
#pragma omp target update depend(in : x) to(x)
    EXPECT_EQ(device_value(&x), 33);
#pragma omp task depend(out : x)
    take_a_while(), device_fill(&x, 1, 44);
#pragma omp target exit data depend(inout : x) map(from : x)
    EXPECT_EQ(x, 44);
  }
  return finish();
}
