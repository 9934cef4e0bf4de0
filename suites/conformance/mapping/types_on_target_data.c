// A target data region copies in when it begins and out when it ends, as each map type says.
// COVERS: map.type.target-data
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int in = 11, out = 12, both = 13, scratch = 14;
#pragma omp target data map(to : in) map(from : out) map(tofrom : both) map(alloc : scratch)
  {
    EXPECT_EQ(device_value(&in), 11);
    EXPECT_EQ(device_value(&both), 13);
    device_fill(&in, 1, 21);
    device_fill(&out, 1, 22);
    device_fill(&both, 1, 23);
    device_fill(&scratch, 1, 24);
    EXPECT_EQ(out, 12);
    EXPECT_EQ(both, 13);
  }
  EXPECT_EQ(in, 11);
  EXPECT_EQ(out, 22);
  EXPECT_EQ(both, 23);
  EXPECT_EQ(scratch, 14);
  EXPECT_FALSE(is_present(&in) || is_present(&out) || is_present(&both) || is_present(&scratch));
  return finish();
}
