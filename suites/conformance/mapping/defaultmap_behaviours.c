// Each behaviour of defaultmap acts as its name says, on the variables that no other clause names.
// COVERS: map.defaultmap.behaviours, map.defaultmap.explicit-wins
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int x = 11, a[1] = {21}, named = 100;
#pragma omp target defaultmap(alloc : scalar) map(tofrom : named)
  named += x = 5;
  EXPECT_EQ(x, 11);
  EXPECT_EQ(named, 105);
#pragma omp target defaultmap(from : scalar) firstprivate(named)
  x = named++;
  EXPECT_EQ(x, 105);
  EXPECT_EQ(named, 105);
#pragma omp target defaultmap(to : aggregate) defaultmap(tofrom : scalar)
  x += a[0]++;
  EXPECT_EQ(x, 126);
  EXPECT_INTS(a, 21);
#pragma omp target defaultmap(default)
  a[0] += x++;
  EXPECT_EQ(x, 126);
  EXPECT_INTS(a, 147);
#pragma omp target data map(to : a)
  {
    a[0] = 31;
#pragma omp target defaultmap(firstprivate : aggregate) map(from : named)
    named = a[0]++;
    EXPECT_EQ(named, 31);
    EXPECT_DEVICE_INTS(a, 147);
  }
  return finish();
}
