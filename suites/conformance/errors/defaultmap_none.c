// Under defaultmap(none), a variable that no clause names is rejected at compile time.
// COVERS: error.compile.defaultmap-none
// OPENMP: 5.0
// RUN: %build
// RUN: %run
// RUN: %build-rejected -DNAMED=x | FileCheck %s
#include "check.h"

#ifndef NAMED
#define NAMED x, step
#endif

int main(void) {
  require_device();
  int x = 11, step = 100;
// CHECK: defaultmap_none.c:{{.*}}error{{.*}}step
#pragma omp target defaultmap(none) map(tofrom : NAMED)
  x += step;
  EXPECT_EQ(x, 111);
  return finish();
}
