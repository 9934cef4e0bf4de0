// A depend clause on a combined construct applies to its target construct.
// COVERS: async.depend.combined
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int x = 11, seen[2] = {0};
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : x)
    take_a_while(), x = 100;
#pragma omp target teams distribute parallel for nowait depend(in : x) map(to : x) map(from : seen)
    for (int i = 0; i < 2; i++)
      seen[i] = x + i + 1;
  }
  EXPECT_INTS(seen, 101, 102);
  return finish();
}
