// A second device clause, or a second if clause for the same directive, is rejected.
// COVERS: error.compile.repeated-clause
// RUN: %build && %run
// RUN: %build-rejected '-DMORE=device(0)'
// RUN: %build-rejected '-DMORE=if(target : 1)'
#include "check.h"

#ifndef MORE
#define MORE
#endif

int main(void) {
  int x = 11;
#pragma omp target map(tofrom : x) device(0) if (target : 1) MORE
  x = 22;
  EXPECT_EQ(x, 22);
  return finish();
}
