// A strided section of an array inside a struct is counted from the start of that array.
// COVERS: update.stride.member-array
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Record {
  int head[4];
  int values[6];
  int tail;
};

int main(void) {
  require_device();
  struct Record r = {{91, 92, 93, 94}, {1, 2, 3, 4, 5, 6}, 95};
#pragma omp target data map(alloc : r)
  {
    device_fill(r.head, 4, 81);
    device_fill(r.values, 6, 11);
    device_fill(&r.tail, 1, 85);
#pragma omp target update from(r.values[1 : 3 : 2])
  }
  EXPECT_INTS(r.head, 91, 92, 93, 94);
  EXPECT_INTS(r.values, 1, 12, 3, 14, 5, 16);
  EXPECT_EQ(r.tail, 95);
  return finish();
}
