// A variant with the construct selector target replaces its base function in a region.
// COVERS: variant.construct
// OPENMP: 5.0
#include "check.h"

int in_region(void) {
  return 22;
}
#pragma omp declare variant(in_region) match(construct = {target})
int base(void) {
  return 11;
}

int main(void) {
  int seen = 0;
#pragma omp target map(from : seen)
  seen = base();
  EXPECT_EQ(seen, 22);
  EXPECT_EQ(base(), 11);
  return finish();
}
