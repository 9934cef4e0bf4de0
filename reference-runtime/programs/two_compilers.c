// Code from clang 19 and from a later clang shares one process and one device.
// REQUIRES: host
// RUN: clang-19 -O2 -fopenmp -fopenmp-version=52 -fopenmp-targets=x86_64-pc-linux-gnu -nogpulib \
// RUN:   -shared -fPIC -nodefaultlibs %S/Inputs/older_library.c -lc -o %t.so
// RUN: %build %t.so
// RUN: %run
#include "Inputs/expect.h"

extern int older_total;
int older_release(void);
void older_add(int* value);

int main(void) {
  EXPECT(older_release() == 19);
  int value = 20;
#pragma omp target data map(value)
  {
#pragma omp target map(value)
    value += 3;
    older_add(&value);
    EXPECT(value == 20);
  }
  EXPECT(value == 1023 && older_total == 1000);
}
