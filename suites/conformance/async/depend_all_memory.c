// A region that depends on omp_all_memory is ordered with every sibling that has a dependence.
// COVERS: async.depend.all-memory
// OPENMP: 5.1
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int x = 11, y = 12;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    take_a_while(), x = 22;
#pragma omp target nowait depend(inout : omp_all_memory) map(to : x) map(from : y)
    y = x + 100;
#pragma omp task depend(in : y)
    EXPECT_EQ(y, 122);
  }
  return finish();
}
