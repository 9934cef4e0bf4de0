// A region whose if clause is false still keeps its place among the dependences.
// COVERS: async.depend.if-false
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  volatile int no = 0;
  int x = 1, seen = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    take_a_while(), x = 12;
#pragma omp target if (no) nowait depend(inout : x) map(tofrom : x)
    x = 10 * x + 3;
#pragma omp target nowait depend(in : x) map(to : x) map(from : seen)
    seen = x;
  }
  EXPECT_EQ(seen, 123);
  return finish();
}
