// On target and target data, a map clause without a type copies a whole structure both ways.
// COVERS: map.type.omitted, map.struct.whole, map.struct.bit-fields
// REQUIRES: separate-memory
#include "check.h"

struct Record {
  char tag;
  unsigned low : 3, : 2, high : 9;
  union {
    char first;
    long long wide;
  } either;
};

int main(void) {
  require_device();
  struct Record r = {11, 5, 300, {.wide = 0x1122334455667788}};
#pragma omp target map(r)
  {
    r.high += r.low + r.tag;
    r.either.wide += 0x0100000000000001;
  }
  EXPECT_EQ(r.high, 316);
#pragma omp target data map(r)
  {
#pragma omp target map(alloc : r)
    r.low += 1;
    EXPECT_EQ(r.low, 5);
  }
  EXPECT_EQ(r.tag, 11);
  EXPECT_EQ(r.low, 6);
  EXPECT_EQ(r.high, 316);
  EXPECT_EQ(r.either.wide, 0x1222334455667789);
  return finish();
}
