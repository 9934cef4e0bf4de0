// A declare target array is copied by a map with always and by an update, each only where it says.
// COVERS: declare-target.enter.always, declare-target.update.section
// REQUIRES: separate-memory
#include "check.h"

int table[4] = {11, 12, 13, 14};
#pragma omp declare target(table)

int main(void) {
  require_device();
  for (int i = 0; i < 4; i++)
    table[i] = 21 + i;
#pragma omp target update to(table[1 : 2])
#pragma omp target map(tofrom : table)
  table[2] += 100;
  EXPECT_DEVICE_INTS(table, 11, 22, 123, 14);
#pragma omp target update from(table[3 : 1])
  EXPECT_INTS(table, 21, 22, 23, 14);
#pragma omp target map(always, tofrom : table)
  table[0] += 100;
  EXPECT_INTS(table, 121, 22, 23, 14);
  return finish();
}
