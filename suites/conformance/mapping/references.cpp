// Mapping a reference maps the object that it refers to.
// COVERS: map.cxx.reference
// REQUIRES: separate-memory
#include "check.h"

static void add(int& scalar, int (&array)[2], int*& pointer) {
#pragma omp target map(tofrom : scalar, array, pointer[1 : 1])
  {
    scalar += 100;
    array[1] += 200;
    pointer[1] += 300;
  }
}

int main() {
  require_device();
  int x = 5, a[2] = {11, 12}, b[2] = {21, 22};
  int* p = b;
#pragma omp target data map(tofrom : x)
  {
    add(x, a, p);
    EXPECT_EQ(x, 5);
  }
  EXPECT_EQ(x, 105);
  EXPECT_INTS(a, 11, 212);
  EXPECT_INTS(b, 21, 322);
  EXPECT_PTR(p, b);
  return finish();
}
