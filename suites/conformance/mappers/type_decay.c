// A member is copied in a direction only when both the mapper and the map clause allow it.
// COVERS: mapper.type-decay
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Ports {
  int in, out, both;
};
#pragma omp declare mapper(struct Ports p) map(to : p.in) map(from : p.out) map(tofrom : p.both)

int main(void) {
  require_device();
  struct Ports p = {11, 12, 13};
#pragma omp target data map(to : p)
  {
    EXPECT_EQ(device_value(&p.in), 11);
    EXPECT_EQ(device_value(&p.both), 13);
    device_fill(&p.out, 1, 22);
    device_fill(&p.both, 1, 23);
  }
  EXPECT_EQ(p.out, 12);
  EXPECT_EQ(p.both, 13);
#pragma omp target map(from : p)
  {
    p.in = 31;
    p.out = 32;
    p.both = 33;
  }
  EXPECT_EQ(p.in, 11);
  EXPECT_EQ(p.out, 32);
  EXPECT_EQ(p.both, 33);
#pragma omp target map(alloc : p)
  {
    p.in = 41;
    p.out = 42;
    p.both = 43;
  }
  EXPECT_EQ(p.in, 11);
  EXPECT_EQ(p.out, 32);
  EXPECT_EQ(p.both, 33);
  return finish();
}
