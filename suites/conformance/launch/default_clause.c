// On target, default(firstprivate) and default(private) give unnamed variables copies of their own.
// COVERS: launch.default-clause
// OPENMP: 6.0
#include "check.h"

int main(void) {
  require_device();
  int list[2] = {11, 12}, seen = 0;
#pragma omp target default(firstprivate) map(from : seen)
  {
    seen = list[1];
    list[1] = 22;
  }
  EXPECT_EQ(seen, 12);
  EXPECT_INTS(list, 11, 12);
#pragma omp target default(private) map(from : seen)
  {
    list[0] = 33;
    seen = list[0];
  }
  EXPECT_EQ(seen, 33);
  EXPECT_INTS(list, 11, 12);

  // With shared the usual rules hold, so the array is mapped tofrom.
#pragma omp target default(shared)
  list[0] += 100;
  EXPECT_INTS(list, 111, 12);
  return finish();
}
