// Without clauses a scalar is firstprivate, while arrays and structs are mapped tofrom.
// COVERS: map.implicit.scalar, map.implicit.aggregate
#include "check.h"

struct Pair {
  int a, b;
};

int main(void) {
  require_device();
  int scalar = 5, array[2] = {11, 12};
  struct Pair pair = {21, 22};
#pragma omp target
  {
    array[1] += scalar;
    pair.b += scalar;
    scalar = 99;
  }
  EXPECT_EQ(scalar, 5);
  EXPECT_INTS(array, 11, 17);
  EXPECT_EQ(pair.a, 21);
  EXPECT_EQ(pair.b, 27);
  return finish();
}
