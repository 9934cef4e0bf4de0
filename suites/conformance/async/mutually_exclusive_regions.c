// Regions with a mutexinoutset dependence come after earlier writers and before later readers, and
// never overlap.
// COVERS: async.depend.mutexinoutset
// OPENMP: 5.0
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int total = 0, seen = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : total)
    {
      take_a_while();
      total = 1000;
    }
    for (int step = 1; step <= 4; step++) {
#pragma omp target nowait depend(mutexinoutset : total) map(tofrom : total)
      total += step;
    }
#pragma omp task depend(in : total)
    seen = total;
  }
  EXPECT_EQ(seen, 1010);
  return finish();
}
