// An association is made, looked up and ended on the device that is named, and on no other.
// COVERS: api.associate-ptr, api.disassociate-ptr, api.is-present
// REQUIRES: several-devices, separate-memory
#include "check.h"

int main(void) {
  const int other = 1 - require_device();
  int x = 11;
  int* memory = omp_target_alloc(sizeof x, other);
  EXPECT_EQ(omp_target_associate_ptr(&x, memory, sizeof x, 0, other), 0);
  EXPECT_TRUE(omp_target_is_present(&x, other));
  EXPECT_FALSE(is_present(&x));
  EXPECT_EQ(omp_target_disassociate_ptr(&x, other), 0);
  EXPECT_FALSE(omp_target_is_present(&x, other));
  omp_target_free(memory, other);
  return finish();
}
