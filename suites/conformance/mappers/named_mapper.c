// The mapper modifier selects a mapper by name, and a named mapper is not used otherwise.
// COVERS: mapper.named
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Halves {
  int *left, *right;
};
#pragma omp declare mapper(left_only : struct Halves h) map(h, h.left[0 : 1])
#pragma omp declare mapper(right_only : struct Halves h) map(h, h.right[0 : 1])

int main(void) {
  require_device();
  int left = 11, right = 12;
  struct Halves h = {&left, &right};
#pragma omp target data map(mapper(left_only), to : h)
  {
    EXPECT_EQ(device_value(&left), 11);
    EXPECT_FALSE(is_present(&right));
  }
#pragma omp target data map(mapper(right_only), to : h)
  {
    EXPECT_EQ(device_value(&right), 12);
    EXPECT_FALSE(is_present(&left));
  }
#pragma omp target data map(to : h)
  {
    EXPECT_FALSE(is_present(&left) || is_present(&right));
  }
  return finish();
}
