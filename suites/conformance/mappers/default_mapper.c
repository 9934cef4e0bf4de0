// A type's default mapper applies to explicit and implicit maps, and copies the data it points to.
// COVERS: mapper.default, mapper.implicit-map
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
  int a[3] = {11, 12, 13};
  struct Vector v = {2, a};
#pragma omp target data map(tofrom : v)
  {
    EXPECT_TRUE(is_present(&a[1]));
    EXPECT_FALSE(is_present(&a[2]));
#pragma omp target
    v.data[0] += 100;
    EXPECT_EQ(a[0], 11);
  }
#pragma omp target
  v.data[1] += 200;
  EXPECT_INTS(a, 111, 212, 13);
  EXPECT_PTR(v.data, a);
  EXPECT_FALSE(is_present(&v) || is_present(a));
  return finish();
}
