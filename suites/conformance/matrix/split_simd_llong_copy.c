// Values are copied to and from a split construct, for long long.
// Written by generate-matrix.
// COVERS: combined.copy, combined.equivalent
#include "check.h"

enum { COUNT = 1000 };
typedef long long Type;

int main(void) {
  require_device();
  Type input[COUNT], bits[COUNT], output[COUNT];
  for (int i = 0; i < COUNT; i++) {
    input[i] = i % 199 == 7 ? 2 : 1;
    bits[i] = i % 199 == 9 ? 1 << i / 199 : 0;
  }

#pragma omp target \
    map(to : input, bits) \
    map(from : output)
#pragma omp simd
  for (int i = 0; i < COUNT; i++) {
    output[i] = input[i] + bits[COUNT - 1 - i];
  }

  for (int i = 0; i < COUNT; i++) {
    EXPECT_TRUE(output[i] == input[i] + bits[COUNT - 1 - i]);
  }
  return finish();
}
