// A construct selector with target matches within a region; elsewhere the otherwise clause is used.
// COVERS: metadirective.construct, metadirective.otherwise
// OPENMP: 5.2
// NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
#include "check.h"

int main(void) {
  int inside = -1, outside = -1;
#pragma omp target map(from : inside)
  {
#pragma omp metadirective when(construct = {target} : nothing) otherwise(parallel num_threads(1))
    inside = omp_get_level();
  }
#pragma omp metadirective when(construct = {target} : nothing) otherwise(parallel num_threads(1))
  outside = omp_get_level();
  EXPECT_EQ(inside, 0);
  EXPECT_EQ(outside, 1);
  return finish();
}
