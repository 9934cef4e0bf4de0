// A depend object orders a deferred region as the dependence that it holds would.
// COVERS: async.depend.depobj
// OPENMP: 5.0
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int x = 1;
  omp_depend_t on_x;
#pragma omp depobj(on_x) depend(inout : x)
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    take_a_while(), x = 12;
#pragma omp target nowait depend(depobj : on_x) map(tofrom : x)
    x = 10 * x + 3;
#pragma omp task depend(in : x)
    EXPECT_EQ(x, 123);
  }
  return finish();
}
