// The implicit map of an array or struct of which one part is present uses that part alone.
// COVERS: map.implicit.partly-present
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

struct Record {
  int head;
  int values[2];
  int tail;
};

int main(void) {
  require_device();
  int a[5] = {11, 12, 13, 14, 15};
  struct Record r = {21, {22, 23}, 24};
#pragma omp target enter data map(to : a[2 : 2], r.values)
#pragma omp target
  {
    a[2] += 100;
    a[3] += 100;
    r.values[1] += 100;
  }
  EXPECT_INTS(a, 11, 12, 13, 14, 15);
  EXPECT_FALSE(is_present(&a[0]));
#pragma omp target exit data map(from : a[2 : 2], r.values)
  EXPECT_INTS(a, 11, 12, 113, 114, 15);
  EXPECT_INTS(r.values, 22, 123);
  EXPECT_FALSE(is_present(&a[2]) || is_present(r.values));
  return finish();
}
