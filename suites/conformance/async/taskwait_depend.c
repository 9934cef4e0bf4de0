// A taskwait with a depend clause waits for the deferred region that it depends on.
// COVERS: async.depend.taskwait
// OPENMP: 5.0
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int x = 11, y = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    take_a_while(), x = 22;
#pragma omp target nowait depend(in : x) depend(out : y) map(to : x) map(from : y)
    y = x + 100;
#pragma omp taskwait depend(in : y)
    EXPECT_EQ(y, 122);
  }
  return finish();
}
