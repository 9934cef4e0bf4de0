// On a target construct, always copies a present item in the directions of its type and no other.
// COVERS: map.always.target
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int in = 1, out = 2, both = 3, neither = 4, seen[4] = {0};
#pragma omp target data map(to : in, out, both, neither)
  {
    in = 11, out = 12, both = 13, neither = 14;
#pragma omp target map(always, to : in) map(always, from : out) map(always, tofrom : both)         \
    map(always, alloc : neither) map(from : seen)
    {
      seen[0] = in, seen[1] = out, seen[2] = both, seen[3] = neither;
      in = 21, out = 22, both = 23, neither = 24;
    }
    EXPECT_INTS(seen, 11, 2, 13, 4);
    EXPECT_EQ(in, 11);
    EXPECT_EQ(out, 22);
    EXPECT_EQ(both, 23);
    EXPECT_EQ(neither, 14);
  }
  return finish();
}
