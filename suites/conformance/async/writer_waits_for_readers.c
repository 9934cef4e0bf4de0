// A region with an out dependence waits for every earlier one with an in dependence.
// COVERS: async.depend.readers
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int x = 11, late = 0, early = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : late)
    take_a_while();
#pragma omp target nowait depend(in : x) depend(inout : late) map(to : x) map(from : late)
    late = x + 100;
#pragma omp target nowait depend(in : x) map(to : x) map(from : early)
    early = x + 200;
#pragma omp target nowait depend(out : x) map(from : x)
    x = 22;
  }
  EXPECT_EQ(late, 111);
  EXPECT_EQ(early, 211);
  EXPECT_EQ(x, 22);
  return finish();
}
