// A lambda called in a region reaches the device copies of what it captured by reference or
// pointer.
// COVERS: map.cxx.lambda
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

template <class Body>
static void offload(int count, Body body) {
#pragma omp target
  for (int i = 0; i < count; i++)
    body(i);
}

int main() {
  require_device();
  int a[3] = {11, 12, 13}, sum = 1000, step = 100;
  int* p = a;
#pragma omp target data map(tofrom : a, sum)
  {
    offload(3, [p, step, &sum](int i) {
      sum += p[i];
      p[i] += step;
    });
    EXPECT_EQ(sum, 1000);
    EXPECT_INTS(a, 11, 12, 13);
  }
  EXPECT_EQ(sum, 1036);
  EXPECT_INTS(a, 111, 112, 113);
  return finish();
}
