// Device code reaches its own device's copy of another library's functions and variables, even if
// the linker has moved the variable into the executable, and with no symbol table.
// REQUIRES: gcc
// RUN: %compile -shared %S/Inputs/library.c -o %t.library.so
// RUN: %compile -shared %S/Inputs/identity.c -o %t.identity.so
// RUN: %build %t.library.so %t.identity.so && %run
// RUN: %build %t.library.so %t.identity.so -fPIE -s -Wl,-z,now && %run
#include "../Inputs/expect_device.h"

extern int total;
int add(int step);
int where(void);
#pragma omp declare target(total, add, where)

int main(void) {
  add(1);
  for (int device = 0; device < 2; device++) {
    int seen[2];
#pragma omp target device(device) map(from : seen)
    {
      total += 100 * (device + 1);
      seen[0] = add(2000);
      seen[1] = where();
    }
    EXPECT(seen[0] == 2110 + 100 * device && seen[1] == device);
  }
  EXPECT(total == 11 && where() == omp_get_initial_device());
#pragma omp target update from(total) device(0)
  EXPECT(total == 2110);
}
