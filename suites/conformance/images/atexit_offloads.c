// An exit handler registered before the first use of a device can still run regions on it.
// COVERS: image.atexit
// REQUIRES: separate-memory
// RUN: %build
// RUN: %run | FileCheck %s
// CHECK: at exit: 2111
#include "check.h"

BEGIN_DECLARE_TARGET
int total = 11;
#pragma omp end declare target

static void last_words(void) {
#pragma omp target
  total += omp_is_initial_device() ? 0 : 2000;
#pragma omp target update from(total)
  printf("at exit: %d\n", total);
}

int main(void) {
  atexit(last_words);
  require_device();
#pragma omp target
  total += 100;
  return finish();
}
