// An iterator in a mapper's map clause maps its list item once for each value.
// COVERS: mapper.iterator
// REQUIRES: separate-memory
// OPENMP: 5.2
// NEVER-PASSED: no bundled compiler expands the iterator
#include "check.h"

struct Table {
  int count;
  int* rows[3];
};
#pragma omp declare mapper(struct Table t) map(t)                                                  \
    map(iterator(i = 0 : t.count), tofrom : t.rows[i][0 : 2])

int main(void) {
  require_device();
  int a[2] = {11, 12}, b[2] = {21, 22}, c[2] = {31, 32};
  struct Table table = {2, {a, b, c}};
#pragma omp target data map(tofrom : table)
  {
    EXPECT_DEVICE_INTS(a, 11, 12);
    EXPECT_FALSE(is_present(c));
    device_fill(b, 2, 41);
  }
  EXPECT_INTS(b, 41, 42);
  return finish();
}
