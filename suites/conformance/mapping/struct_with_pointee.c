// A struct and the section that its pointer member leads to can be mapped together, in either
// order.
// COVERS: map.attach.member, map.overlap.struct-and-pointee
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Span {
  int before;
  int* p;
  int after;
};

int main(void) {
  require_device();
  int a[4] = {11, 12, 13, 14};
  struct Span s = {1, a, 2};
#pragma omp target map(s, s.p[1 : 2])
  {
    s.p[1] += s.before;
    s.after += 100;
  }
#pragma omp target map(s.p[1 : 2], s)
  {
    s.p[2] += s.after;
    s.before += 200;
  }
  EXPECT_INTS(a, 11, 13, 115, 14);
  EXPECT_EQ(s.before, 201);
  EXPECT_EQ(s.after, 102);
  EXPECT_PTR(s.p, a);
  EXPECT_FALSE(is_present(&s) || is_present(&a[1]));
  return finish();
}
