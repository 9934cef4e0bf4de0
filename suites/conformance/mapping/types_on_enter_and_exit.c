// Data stays on the device from enter data to exit data, where only the from type copies it back.
// COVERS: map.type.enter-data, map.type.exit-data
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int copied = 11, released = 12, deleted = 13;
#pragma omp target enter data map(to : copied, released) map(alloc : deleted)
  EXPECT_EQ(device_value(&copied), 11);
  EXPECT_EQ(device_value(&released), 12);
  device_fill(&copied, 1, 21);
  device_fill(&released, 1, 22);
  device_fill(&deleted, 1, 23);
#pragma omp target exit data map(from : copied) map(release : released) map(delete : deleted)
  EXPECT_EQ(copied, 21);
  EXPECT_EQ(released, 12);
  EXPECT_EQ(deleted, 13);
  EXPECT_FALSE(is_present(&copied) || is_present(&released) || is_present(&deleted));
  return finish();
}
