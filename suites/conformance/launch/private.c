// A private item is a copy of the region's own: neither the host's item nor a mapped copy changes.
// COVERS: launch.private
#include "check.h"

int main(void) {
  require_device();
  int scalar = 11, list[2] = {21, 22}, seen = 0;
#pragma omp target data map(to : scalar, list)
  {
#pragma omp target private(scalar, list) map(from : seen)
    {
      scalar = 100, list[0] = 2000, list[1] = 30000;
      seen = scalar + list[0] + list[1];
    }
    EXPECT_EQ(device_value(&scalar), 11);
    EXPECT_DEVICE_INTS(list, 21, 22);
  }
  EXPECT_EQ(seen, 32100);
  EXPECT_EQ(scalar, 11);
  EXPECT_INTS(list, 21, 22);
  return finish();
}
