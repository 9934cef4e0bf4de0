// A variable cannot be declared both to be on every device and link.
// COVERS: error.compile.enter-and-link
// RUN: %build && %run
// RUN: %build-rejected -DLINKED=x,y
#include "check.h"

#ifndef LINKED
#define LINKED y
#endif

int x = 11, y = 22;
#pragma omp declare target(x)
#pragma omp declare target link(LINKED)

int main(void) {
#pragma omp target map(tofrom : y)
  y += x;
  EXPECT_EQ(y, 33);
  return finish();
}
