// A pointer that was attached in an earlier mapping is ordinary data when it is mapped again.
// COVERS: map.attach.lifetime
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Span {
  int* p;
};

int main(void) {
  require_device();
  int first[1] = {11}, second[1] = {21};
  struct Span s = {first};
#pragma omp target map(s, s.p[0 : 1])
  s.p[0] += 100;
  s.p = second;
#pragma omp target map(tofrom : s)
  s.p = NULL;
  EXPECT_PTR(s.p, NULL);
  EXPECT_EQ(first[0], 111);
  EXPECT_EQ(second[0], 21);
  return finish();
}
