// The map type may come before a modifier, or be left out after one.
// COVERS: map.type.position
// REQUIRES: separate-memory
// OPENMP: 6.0
#include "check.h"

int main(void) {
  require_device();
  int in = 11, both = 12;
#pragma omp target data map(to : in, both)
  {
    in = 21;
    both = 22;
#pragma omp target map(to, always : in) map(always : both)
    {
      both += in;
      in = 99;
    }
  }
  EXPECT_EQ(in, 21);
  EXPECT_EQ(both, 43);
  return finish();
}
