// A shared library's regions use the same device data environment as the program's.
// COVERS: image.shared-library.linked
// REQUIRES: separate-memory
// RUN: %compile -shared -fPIC %S/Inputs/counter.c -o %t.so
// RUN: %build %t.so
// RUN: %run
#include "check.h"

int advance_on_device(int step);
int* counter_address(void);

int main(void) {
  require_device();
  EXPECT_EQ(advance_on_device(100), 110);
  EXPECT_EQ(device_value(counter_address()), 110);
  device_fill(counter_address(), 1, 20);
  EXPECT_EQ(advance_on_device(100), 120);
  EXPECT_EQ(*counter_address(), 10);
  return finish();
}
