// Regions in different source files share the device functions and variables that one of them
// defines.
// COVERS: image.separate-compilation
// REQUIRES: separate-memory
// RUN: %build %S/Inputs/counter.c
// RUN: %run
#include "check.h"

BEGIN_DECLARE_TARGET
extern int counter;
int advance_counter(int step);
#pragma omp end declare target
int advance_on_device(int step);

int main(void) {
  require_device();
  EXPECT_EQ(advance_on_device(100), 110);
#pragma omp target
  advance_counter(2000);
  EXPECT_EQ(counter, 10);
#pragma omp target update from(counter)
  EXPECT_EQ(counter, 2110);
  return finish();
}
