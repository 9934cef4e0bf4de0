// Mapping a section through a declare target pointer attaches the pointer's device copy.
// COVERS: declare-target.pointer, map.attach.global
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

BEGIN_DECLARE_TARGET
int* values;
static void bump(int index) {
  values[index] += 100;
}
#pragma omp end declare target

int main(void) {
  require_device();
  int a[3] = {11, 12, 13}, b[3] = {21, 22, 23};
  for (int round = 0; round < 2; round++) {
    values = round ? b : a;
#pragma omp target data map(tofrom : values[1 : 2])
    {
#pragma omp target
      bump(round + 1);
    }
  }
  EXPECT_INTS(a, 11, 112, 13);
  EXPECT_INTS(b, 21, 22, 123);
  EXPECT_PTR(values, b);
  return finish();
}
