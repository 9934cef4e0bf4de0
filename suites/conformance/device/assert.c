// A failed assert in a region prints its condition and ends the program.
// COVERS: device.assert
// RUN: %build && %run valid
// RUN: %run-aborts | FileCheck %s
#include "check.h"

#include <assert.h>

int main(int argc, char** argv) {
  require_device();
  int limit = argc > 1 ? 10 : 9;
#pragma omp target parallel for num_threads(4)
  for (int i = 0; i < 10; i++)
    // CHECK: assert.c:[[#@LINE+1]]:{{.*}}i < limit
    assert(i < limit);
  return finish();
}
