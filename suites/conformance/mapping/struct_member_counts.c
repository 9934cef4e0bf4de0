// Members that are entered together twice are copied back on their second exit, and not before.
// COVERS: map.struct.reference-count
// REQUIRES: separate-memory
#include "check.h"

struct Triple {
  int a, b, c;
};

int main(void) {
  require_device();
  struct Triple t = {11, 12, 13};
#pragma omp target enter data map(to : t.a, t.c)
  t.a = 91;
  t.b = 92;
  t.c = 93;
#pragma omp target enter data map(to : t.a, t.c)
#pragma omp target map(tofrom : t.a, t.c)
  {
    t.a += 100;
    t.c += 100;
  }
#pragma omp target exit data map(from : t.a, t.c)
  EXPECT_EQ(t.a, 91);
  EXPECT_EQ(t.c, 93);
#pragma omp target exit data map(from : t.a, t.c)
  EXPECT_EQ(t.a, 111);
  EXPECT_EQ(t.b, 92);
  EXPECT_EQ(t.c, 113);
  EXPECT_FALSE(is_present(&t.a) || is_present(&t.c));
  return finish();
}
