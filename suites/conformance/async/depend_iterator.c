// An iterator in a depend clause gives a region one dependence for each of its values.
// COVERS: async.depend.iterator
// OPENMP: 5.0
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  for (int slow = 0; slow < 3; slow++) {
    int parts[3] = {1, 20, 300}, sum = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
    {
#pragma omp task depend(out : parts[slow])
      take_a_while(), parts[slow] += 4000;
#pragma omp target nowait depend(iterator(i = 0 : 3), in : parts[i]) map(to : parts) map(from : sum)
      sum = parts[0] + parts[1] + parts[2];
    }
    EXPECT_EQ(sum, 4321);
  }
  return finish();
}
