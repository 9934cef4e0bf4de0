// A variable and a function that a declare target initialiser names are on the device too.
// COVERS: declare-target.implicit.initializer
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int level = 11;
int where(void) {
  return omp_is_initial_device() ? -1 : 100;
}

int* pointer = &level;
int (*function)(void) = where;
#pragma omp declare target(pointer, function)

BEGIN_DECLARE_TARGET
static int follow(void) {
  return *pointer + function();
}
#pragma omp end declare target

int main(void) {
  require_device();
  int seen = 0;
  level = 21;
#pragma omp target map(from : seen)
  seen = follow();
  EXPECT_EQ(seen, 111);
  return finish();
}
