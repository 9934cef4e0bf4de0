// On a target construct, to copies in, from copies out, tofrom does both and alloc does neither.
// COVERS: map.type.target
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int in = 11, out = 12, both = 13, scratch = 14, plain = 15, seen[3] = {0};
#pragma omp target map(to : in) map(from : out, seen) map(tofrom : both) map(alloc : scratch)      \
    map(plain)
  {
    seen[0] = in;
    seen[1] = both;
    seen[2] = plain;
    in = 21;
    out = 22;
    both = 23;
    scratch = 24;
    plain = 25;
  }
  EXPECT_INTS(seen, 11, 13, 15);
  EXPECT_EQ(in, 11);
  EXPECT_EQ(out, 22);
  EXPECT_EQ(both, 23);
  EXPECT_EQ(scratch, 14);
  EXPECT_EQ(plain, 25);
  EXPECT_FALSE(is_present(&in) || is_present(&out) || is_present(&both) || is_present(&scratch));
  return finish();
}
