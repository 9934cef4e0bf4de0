// No atomic update is lost in a split construct, for unsigned char.
// Written by generate-matrix.
// COVERS: combined.atomic, combined.equivalent
// OPENMP: 5.0
#include "check.h"

enum { COUNT = 1000 };
typedef unsigned char Type;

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

#pragma omp target \
    map(to : input, bits) \
    map(from : output) \
    map(tofrom : total) \
    map(tofrom : doubled) \
    map(tofrom : masked) \
    map(tofrom : merged) \
    map(tofrom : toggled)
#pragma omp teams
#pragma omp distribute parallel for simd
  for (int i = 0; i < COUNT; i++) {
    output[i] = input[i] + bits[COUNT - 1 - i];
#pragma omp atomic
    total += input[i];
#pragma omp atomic
    doubled *= input[i];
#pragma omp atomic
    masked &= bits[i] ^ 127;
#pragma omp atomic
    merged |= bits[i];
#pragma omp atomic
    toggled ^= bits[i];
  }

  for (int i = 0; i < COUNT; i++) {
    EXPECT_TRUE(output[i] == input[i] + bits[COUNT - 1 - i]);
    host_total += input[i];
    host_doubled *= input[i];
    host_masked &= bits[i] ^ 127;
    host_merged |= bits[i];
    host_toggled ^= bits[i];
  }
  EXPECT_REAL((double)total, (double)host_total);
  EXPECT_REAL((double)doubled, (double)host_doubled);
  EXPECT_REAL((double)masked, (double)host_masked);
  EXPECT_REAL((double)merged, (double)host_merged);
  EXPECT_REAL((double)toggled, (double)host_toggled);
  return finish();
}
