// A link variable is on the device only while it is mapped, and device functions reach that copy.
// COVERS: declare-target.link
// REQUIRES: separate-memory
#include "check.h"

int table[3] = {11, 12, 13};
#pragma omp declare target link(table)

BEGIN_DECLARE_TARGET
static void bump(int index) {
  table[index] += 100;
}
#pragma omp end declare target

int main(void) {
  require_device();
  EXPECT_FALSE(is_present(table));
#pragma omp target data map(tofrom : table)
  {
#pragma omp target
    bump(0);
    EXPECT_INTS(table, 11, 12, 13);
  }
  EXPECT_FALSE(is_present(table));
  EXPECT_INTS(table, 111, 12, 13);

  table[2] = 23;
#pragma omp target map(tofrom : table[2 : 1])
  bump(2);
  EXPECT_INTS(table, 111, 12, 123);
  return finish();
}
