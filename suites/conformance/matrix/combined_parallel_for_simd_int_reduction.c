// Each reduction operator works on a combined construct, for int.
// Written by generate-matrix.
// COVERS: combined.reduction.operators, combined.equivalent
// OPENMP: 5.0
#include "check.h"

enum { COUNT = 1000 };
typedef int Type;

int main(void) {
  require_device();
  Type input[COUNT], bits[COUNT], output[COUNT];
  for (int i = 0; i < COUNT; i++) {
    input[i] = i % 199 == 7 ? 2 : 1;
    bits[i] = i % 199 == 9 ? 1 << i / 199 : 0;
  }
  Type total = 5, host_total = 5;
  Type doubled = 3, host_doubled = 3;
  Type masked = 127, host_masked = 127;
  Type merged = 64, host_merged = 64;
  Type toggled = 9, host_toggled = 9;
  Type largest = 4, host_largest = 4;
  Type least = 4, host_least = 4;
  Type every = 1, host_every = 1;
  Type some = 0, host_some = 0;

#pragma omp target parallel for simd \
    map(to : input, bits) \
    map(from : output) \
    map(tofrom : total) \
    map(tofrom : doubled) \
    map(tofrom : masked) \
    map(tofrom : merged) \
    map(tofrom : toggled) \
    map(tofrom : largest) \
    map(tofrom : least) \
    map(tofrom : every) \
    map(tofrom : some) \
    reduction(+ : total) \
    reduction(* : doubled) \
    reduction(& : masked) \
    reduction(| : merged) \
    reduction(^ : toggled) \
    reduction(max : largest) \
    reduction(min : least) \
    reduction(&& : every) \
    reduction(|| : some)
  for (int i = 0; i < COUNT; i++) {
    output[i] = input[i] + bits[COUNT - 1 - i];
    total += input[i];
    doubled *= input[i];
    masked &= bits[i] ^ 127;
    merged |= bits[i];
    toggled ^= bits[i];
    largest = bits[i] > largest ? bits[i] : largest;
    least = input[i] < least ? input[i] : least;
    every = every && bits[i] != 16;
    some = some || bits[i] == 16;
  }

  for (int i = 0; i < COUNT; i++) {
    EXPECT_TRUE(output[i] == input[i] + bits[COUNT - 1 - i]);
    host_total += input[i];
    host_doubled *= input[i];
    host_masked &= bits[i] ^ 127;
    host_merged |= bits[i];
    host_toggled ^= bits[i];
    host_largest = bits[i] > host_largest ? bits[i] : host_largest;
    host_least = input[i] < host_least ? input[i] : host_least;
    host_every = host_every && bits[i] != 16;
    host_some = host_some || bits[i] == 16;
  }
  EXPECT_REAL((double)total, (double)host_total);
  EXPECT_REAL((double)doubled, (double)host_doubled);
  EXPECT_REAL((double)masked, (double)host_masked);
  EXPECT_REAL((double)merged, (double)host_merged);
  EXPECT_REAL((double)toggled, (double)host_toggled);
  EXPECT_REAL((double)largest, (double)host_largest);
  EXPECT_REAL((double)least, (double)host_least);
  EXPECT_REAL((double)every, (double)host_every);
  EXPECT_REAL((double)some, (double)host_some);
  return finish();
}
