// Device code in a static library is linked when a region needs it.
// COVERS: image.static-library
// REQUIRES: separate-memory
// RUN: %compile -c %S/Inputs/counter.c -o %t.o
// RUN: ar rcs %t.a %t.o
// RUN: %build %t.a
// RUN: %run
#include "check.h"

BEGIN_DECLARE_TARGET
int advance_counter(int step);
#pragma omp end declare target

int main(void) {
  require_device();
  int seen = 0;
  EXPECT_EQ(advance_counter(1), 11);
#pragma omp target map(from : seen)
  seen = advance_counter(100);
  EXPECT_EQ(seen, 110);
  return finish();
}
