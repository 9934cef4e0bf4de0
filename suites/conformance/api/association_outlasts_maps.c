// No map clause removes an association, or copies its item without the always modifier.
// COVERS: api.associate-ptr.infinite-count
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  const int device = require_device();
  int x = 11;
  int* memory = omp_target_alloc(sizeof x, device);
  omp_target_associate_ptr(&x, memory, sizeof x, 0, device);
  device_fill(&x, 1, 22);
#pragma omp target map(tofrom : x)
  x += 100;
  EXPECT_EQ(x, 11);
#pragma omp target exit data map(delete : x)
  EXPECT_EQ(device_value(&x), 122);
#pragma omp target exit data map(always, from : x)
  EXPECT_EQ(x, 122);
  EXPECT_TRUE(is_present(&x));
  omp_target_disassociate_ptr(&x, device);
  omp_target_free(memory, device);
  return finish();
}
