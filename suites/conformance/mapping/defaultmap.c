// The defaultmap clause replaces the implicit rule for its category of variables alone.
// COVERS: map.defaultmap
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int scalar = 5, array[2] = {11, 12};
#pragma omp target defaultmap(tofrom : scalar) defaultmap(to : aggregate)
  {
    scalar += array[1];
    array[0] = 99;
  }
  EXPECT_EQ(scalar, 17);
  EXPECT_INTS(array, 11, 12);
#pragma omp target defaultmap(firstprivate : aggregate) map(from : scalar)
  {
    scalar = array[0];
    array[1] = 99;
  }
  EXPECT_EQ(scalar, 11);
  EXPECT_INTS(array, 11, 12);
#pragma omp target defaultmap(from : aggregate)
  {
    array[0] = scalar + 20;
    array[1] = 32;
    scalar = 99;
  }
  EXPECT_EQ(scalar, 11);
  EXPECT_INTS(array, 31, 32);
  return finish();
}
