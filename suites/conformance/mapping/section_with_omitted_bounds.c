// A section with no lower bound starts at the first element; one with no length ends at the last.
// COVERS: map.section.omitted-bounds
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int head[3] = {11, 12, 13}, tail[3] = {21, 22, 23}, all[2] = {31, 32};
#pragma omp target data map(tofrom : head[ : 2], tail[1 : ], all[ : ])
  {
    EXPECT_FALSE(is_present(&head[2]) || is_present(&tail[0]));
    EXPECT_EQ(device_value(&tail[2]), 23);
    device_fill(head, 2, 41);
    device_fill(tail + 1, 2, 52);
    device_fill(all, 2, 61);
  }
  EXPECT_INTS(head, 41, 42, 13);
  EXPECT_INTS(tail, 21, 52, 53);
  EXPECT_INTS(all, 61, 62);
  return finish();
}
