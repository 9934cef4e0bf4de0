// The enter clause declares a variable and a recursive function, which the host can still use.
// COVERS: declare-target.enter.clause, declare-target.procedure
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

int base = 100;
int sum_to(int n);
#pragma omp declare target enter(base, sum_to)

int sum_to(int n) {
  return n ? n + sum_to(n - 1) : base;
}

int main(void) {
  require_device();
  int n = 4;
  base = 200;
#pragma omp target map(tofrom : n)
  n = sum_to(n);
  EXPECT_EQ(n, 110);
  EXPECT_EQ(sum_to(3), 206);
  return finish();
}
