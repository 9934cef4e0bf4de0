// Members and sections at several depths of a nested struct are mapped at their right offsets.
// COVERS: map.struct.nested
// REQUIRES: separate-memory
#include "check.h"

struct Inner {
  int skipped;
  int values[4];
};
struct Outer {
  int head;
  struct Inner left, right;
  int tail;
};

int main(void) {
  require_device();
  struct Outer o = {1, {2, {3, 4, 5, 6}}, {7, {8, 9, 10, 11}}, 12};
#pragma omp target map(tofrom : o.left.values[1 : 2]) map(to : o.right) map(from : o.tail)
  {
    o.left.values[1] += 100;
    o.left.values[2] += o.right.values[3];
    o.tail = o.right.skipped * 10;
    o.right.skipped = 99;
  }
  EXPECT_EQ(o.head, 1);
  EXPECT_EQ(o.left.skipped, 2);
  EXPECT_INTS(o.left.values, 3, 104, 16, 6);
  EXPECT_EQ(o.right.skipped, 7);
  EXPECT_EQ(o.tail, 70);
  return finish();
}
