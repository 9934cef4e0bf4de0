// Target update moves what the mapper names, and leaves both copies of an attached pointer alone.
// COVERS: mapper.update
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Vector {
  int length;
  int* data;
};
#pragma omp declare mapper(struct Vector v) map(v, v.data[0 : v.length])

int main(void) {
  require_device();
  int a[2] = {11, 12};
  struct Vector v = {2, a};
#pragma omp target data map(to : v)
  {
    a[0] = 21;
    a[1] = 22;
#pragma omp target update to(v)
#pragma omp target
    v.data[1] += 100;
    EXPECT_INTS(a, 21, 22);
#pragma omp target update from(v)
    EXPECT_INTS(a, 21, 122);
    EXPECT_PTR(v.data, a);
  }
  return finish();
}
