// Of a struct mapped to, with one member also mapped from, only that member is copied back.
// COVERS: map.overlap.struct-and-member
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

struct Triple {
  int a, b, c;
};

int main(void) {
  require_device();
  struct Triple s = {11, 12, 13}, t = {21, 22, 23};
#pragma omp target map(to : s) map(from : s.b)
  {
    s.b = s.a + s.c;
    s.a = s.c = 99;
  }
  EXPECT_EQ(s.a, 11);
  EXPECT_EQ(s.b, 24);
  EXPECT_EQ(s.c, 13);
#pragma omp target map(from : t.b) map(to : t)
  {
    t.b = t.a + t.c;
    t.a = t.c = 99;
  }
  EXPECT_EQ(t.a, 21);
  EXPECT_EQ(t.b, 44);
  EXPECT_EQ(t.c, 23);
  EXPECT_FALSE(is_present(&s) || is_present(&t));
  return finish();
}
