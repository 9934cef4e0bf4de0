// A mapper is applied to each element of a section, and to no element outside it.
// COVERS: mapper.array.section
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Box {
  int* content;
};
#pragma omp declare mapper(struct Box b) map(b, b.content[0 : 1])

int main(void) {
  require_device();
  int a[4] = {11, 12, 13, 14};
  struct Box boxes[4] = {{&a[0]}, {&a[1]}, {&a[2]}, {&a[3]}};
#pragma omp target data map(tofrom : boxes[1 : 2])
  {
    EXPECT_FALSE(is_present(&a[0]) || is_present(&a[3]));
#pragma omp target map(alloc : boxes[1 : 2])
    for (int i = 1; i < 3; i++)
      *boxes[i].content += 100;
    EXPECT_INTS(a, 11, 12, 13, 14);
  }
  EXPECT_INTS(a, 11, 112, 113, 14);
  for (int i = 0; i < 4; i++) {
    EXPECT_PTR(boxes[i].content, &a[i]);
    EXPECT_FALSE(is_present(&boxes[i]) || is_present(&a[i]));
  }
  return finish();
}
