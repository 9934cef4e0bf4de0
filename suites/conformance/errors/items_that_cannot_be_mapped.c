// A section that is plainly not contiguous, and a bit-field, are rejected in a map clause.
// COVERS: error.compile.discontiguous-map, error.compile.bit-field
// RUN: %build && %run
// RUN: %build-rejected '-DITEM=rows[0 : 2][0 : 2], flags'
// RUN: %build-rejected '-DITEM=rows[0 : 2][0 : 3], flags.low'
#include "check.h"

#ifndef ITEM
#define ITEM rows [0:2] [0:3], flags
#endif

int main(void) {
  int rows[2][3] = {{0}};
  struct {
    int low : 5, high : 5;
  } flags = {11, 12};
#pragma omp target map(tofrom : ITEM)
  rows[1][1] = flags.low;
  EXPECT_EQ(rows[1][1], 11);
  return finish();
}
