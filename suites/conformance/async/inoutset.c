// Regions with an inoutset dependence come after an earlier writer and before a later reader.
// COVERS: async.depend.inoutset
// OPENMP: 5.1
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int set = 0, left = 0, right = 0, sum = 0;
#pragma omp parallel num_threads(3)
#pragma omp single
  {
#pragma omp task depend(out : set)
    take_a_while(), set = 11;
#pragma omp task depend(out : left)
    take_a_while(), take_a_while();
#pragma omp target nowait depend(inoutset : set) depend(in : left) map(to : set) map(from : left)
    left = 10 * set;
#pragma omp target nowait depend(inoutset : set) map(to : set) map(from : right)
    right = 1000 * set;
#pragma omp target nowait depend(in : set) map(to : left, right) map(from : sum)
    sum = left + right;
  }
  EXPECT_EQ(sum, 11110);
  return finish();
}
