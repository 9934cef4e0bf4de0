// A section of bytes is copied exactly, whatever its alignment and length.
// COVERS: map.section.bytes
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  unsigned char bytes[48];
  for (int first = 0; first < 9; first++) {
    for (int length = 1; length < 36; length++) {
      for (int i = 0; i < 48; i++)
        bytes[i] = i + 1;
#pragma omp target enter data map(to : bytes[first : length])
      for (int i = 0; i < 48; i++)
        bytes[i] = 200;
#pragma omp target map(alloc : bytes[first : length])
      for (int i = first; i < first + length; i++)
        bytes[i] += 100;
#pragma omp target exit data map(from : bytes[first : length])
      for (int i = 0; i < 48; i++)
        EXPECT_EQ(bytes[i], i >= first && i < first + length ? i + 101 : 200);
    }
  }
  return finish();
}
