// A mapper may name an empty section through a null pointer, which stays null on the device.
// COVERS: mapper.zero-length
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
  int x = 11, is_null = 0;
  struct Vector vectors[2] = {{0, NULL}, {1, &x}};
#pragma omp target map(tofrom : vectors[0 : 2]) map(from : is_null)
  {
    is_null = !vectors[0].data;
    vectors[1].data[0] += 100;
  }
  EXPECT_TRUE(is_null);
  EXPECT_EQ(x, 111);
  EXPECT_PTR(vectors[0].data, NULL);
  EXPECT_FALSE(is_present(vectors));
  return finish();
}
