// Members of one struct follow their own map types, and the members around them are not written.
// COVERS: map.struct.members
// REQUIRES: separate-memory
#include "check.h"

struct Record {
  int before, in, between, out;
  char tag;
  double both;
  int after;
};

int main(void) {
  require_device();
  struct Record r = {1, 2, 3, 4, 'a', 6.5, 7};
#pragma omp target map(to : r.in) map(from : r.out) map(tofrom : r.both)
  {
    r.out = r.in + 40;
    r.both *= 2;
    r.in = 99;
  }
  EXPECT_EQ(r.before, 1);
  EXPECT_EQ(r.in, 2);
  EXPECT_EQ(r.between, 3);
  EXPECT_EQ(r.out, 42);
  EXPECT_EQ(r.tag, 'a');
  EXPECT_REAL(r.both, 13.0);
  EXPECT_EQ(r.after, 7);
  EXPECT_FALSE(is_present(&r.in) || is_present(&r.out) || is_present(&r.both));
  return finish();
}
