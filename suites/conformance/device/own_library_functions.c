// A program's own device versions of C library functions win over those of the device runtime.
// COVERS: device.libc.weak
// REQUIRES: gpu && llvm
// RUN: %build -fno-builtin %S/Inputs/own_library.c && %run valid
// RUN: %run-aborts | FileCheck %s
// CHECK: own handler for argc > 1
#include "check.h"

#include <assert.h>

BEGIN_DECLARE_TARGET
extern int calls[3];
#pragma omp end declare target

int main(int argc, char** argv) {
  require_device();
  int seen[3], kept = 0;
#pragma omp target map(from : seen, kept)
  {
    free(malloc(8));
    puts("not printed");
    // These come from the same parts of the runtime as the replaced ones.
    kept = aligned_alloc(16, 16) != NULL && printf("%d\n", argc) >= 0;
    assert(argc > 1);
    for (int i = 0; i < 3; i++)
      seen[i] = calls[i];
  }
  EXPECT_INTS(seen, 8, 1, 'n');
  EXPECT_TRUE(kept);
  return finish();
}
