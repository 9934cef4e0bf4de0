// The category all applies a defaultmap clause to scalars and aggregates alike.
// COVERS: map.defaultmap.all
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

int main(void) {
  require_device();
  int x = 11, a[1] = {21};
#pragma omp target defaultmap(tofrom : all)
  x += a[0]++;
  EXPECT_EQ(x, 32);
#pragma omp target defaultmap(to : all)
  x += a[0]++;
  EXPECT_EQ(x, 32);
  EXPECT_INTS(a, 22);
  return finish();
}
