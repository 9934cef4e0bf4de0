// A dereferenced pointer is a list item that stands for the one object that it names.
// COVERS: map.lvalue
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int a[3] = {11, 12, 13};
  int* p = &a[1];
#pragma omp target data map(tofrom : *p)
  {
    EXPECT_FALSE(is_present(&a[0]) || is_present(&a[2]));
    EXPECT_EQ(device_value(p), 12);
    device_fill(p, 1, 22);
  }
  EXPECT_INTS(a, 11, 22, 13);
  return finish();
}
