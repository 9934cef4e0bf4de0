// An image built for x86_64-unknown-linux-gnu runs on the same device as one for
// x86_64-pc-linux-gnu.
// COVERS: image.triple-alias
// REQUIRES: separate-memory, llvm, host
// RUN: %compile -fopenmp-targets=x86_64-unknown-linux-gnu -shared -fPIC %S/Inputs/counter.c -o %t.so
// RUN: %build %t.so
// RUN: %run
#include "check.h"

int advance_on_device(int step);
int* counter_address(void);

int main(void) {
  require_device();
  EXPECT_EQ(advance_on_device(100), 110);
  EXPECT_EQ(device_value(counter_address()), 110);
  return finish();
}
