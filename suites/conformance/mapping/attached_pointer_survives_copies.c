// Copying a struct with always leaves its attached pointer as it is, on the device and on the host.
// COVERS: map.attach.kept-on-always, map.attach.host-restored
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
  int a[1] = {11};
  struct Span s = {1, a, 2};
#pragma omp target enter data map(to : s, s.p[0 : 1])
  s.before = 30;
  s.after = 400;
#pragma omp target map(always, tofrom : s)
  {
    s.p[0] += s.before + s.after;
    s.before = 5;
    s.after = 6;
  }
  EXPECT_PTR(s.p, a);
  EXPECT_EQ(s.before, 5);
  EXPECT_EQ(s.after, 6);
  EXPECT_EQ(a[0], 11);
#pragma omp target exit data map(from : s.p[0 : 1])
#pragma omp target exit data map(from : s)
  EXPECT_PTR(s.p, a);
  EXPECT_EQ(a[0], 441);
  return finish();
}
