// A local variable has a lasting copy on each device that corresponds to no other.
// COVERS: declare-target.local
// REQUIRES: separate-memory, several-devices
// OPENMP: 6.0
// NEVER-PASSED: no bundled compiler has the local clause
#include "check.h"

int level = 11;
#pragma omp declare target local(level)

static int raise_level(void) {
  return level += 100;
}

static int raise_on(int device) {
  int seen = 0;
#pragma omp target device(device) map(from : seen)
  seen = raise_level();
  return seen;
}

int main(void) {
  require_device();
  level = 21;
  EXPECT_EQ(raise_on(0), 111);
  EXPECT_EQ(raise_on(0), 211);
  EXPECT_EQ(raise_on(1), 111);
  EXPECT_EQ(level, 21);
  return finish();
}
