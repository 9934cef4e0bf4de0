// Under unified_shared_memory, data mapped with close gives the same results, copied or not.
// COVERS: map.unified-shared-memory.close
// OPENMP: 5.0
#pragma omp requires unified_shared_memory

#include "check.h"

struct Span {
  int* p;
  int step;
};

int main(void) {
  require_device();
  int a[2] = {11, 12};
  struct Span s = {a, 100};
#pragma omp target enter data map(close, to : a)
#pragma omp target map(tofrom : a)
  a[0] += 100;
#pragma omp target exit data map(from : a)
  EXPECT_INTS(a, 111, 12);
#pragma omp target map(close, tofrom : s, s.p[0 : 2])
  s.p[1] += s.step++;
  EXPECT_INTS(a, 111, 112);
  EXPECT_EQ(s.step, 101);
  EXPECT_PTR(s.p, a);
  return finish();
}
