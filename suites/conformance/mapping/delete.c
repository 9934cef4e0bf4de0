// The delete type removes an item whatever its count, without a copy, and later exits do nothing.
// COVERS: map.type.delete, map.exit.absent
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target data map(tofrom : x)
  {
#pragma omp target enter data map(to : x)
#pragma omp target enter data map(to : x)
    device_fill(&x, 1, 21);
#pragma omp target exit data map(delete : x)
    EXPECT_FALSE(is_present(&x));
  }
  EXPECT_EQ(x, 11);
#pragma omp target exit data map(from : x)
#pragma omp target exit data map(always, from : x)
#pragma omp target exit data map(release : x)
#pragma omp target exit data map(delete : x)
  EXPECT_EQ(x, 11);

  x = 12;
#pragma omp target enter data map(to : x)
  EXPECT_EQ(device_value(&x), 12);
#pragma omp target exit data map(release : x)
  EXPECT_FALSE(is_present(&x));
  return finish();
}
