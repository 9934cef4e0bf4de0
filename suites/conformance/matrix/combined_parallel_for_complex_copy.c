// Values are copied to and from a combined construct, for double _Complex.
// Written by generate-matrix.
// COVERS: combined.copy, combined.equivalent
#include "check.h"

enum { COUNT = 1000 };
typedef double _Complex Type;

int main(void) {
  require_device();
  Type input[COUNT], bits[COUNT], output[COUNT];
  for (int i = 0; i < COUNT; i++) {
    input[i] = i % 199 == 7 ? __builtin_complex(1.0, 1.0) : 1;
    bits[i] = i % 199 == 9 ? 1 << i / 199 : 0;
  }

#pragma omp target parallel for \
    map(to : input, bits) \
    map(from : output)
  for (int i = 0; i < COUNT; i++) {
    output[i] = input[i] + bits[COUNT - 1 - i];
  }

  for (int i = 0; i < COUNT; i++) {
    EXPECT_TRUE(output[i] == input[i] + bits[COUNT - 1 - i]);
  }
  return finish();
}
