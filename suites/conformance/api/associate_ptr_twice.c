// A host address that is associated cannot be associated with a second buffer.
// COVERS: api.associate-ptr.conflict
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

int main(void) {
  int device = require_device();
  int x = 11;
  void *first = omp_target_alloc(sizeof x, device), *second = omp_target_alloc(sizeof x, device);
  EXPECT_EQ(omp_target_associate_ptr(&x, first, sizeof x, 0, device), 0);
  EXPECT_TRUE(omp_target_associate_ptr(&x, second, sizeof x, 0, device) != 0);
  int* p = &x;
#pragma omp target data use_device_ptr(p)
  EXPECT_PTR(p, first);
  EXPECT_EQ(omp_target_disassociate_ptr(&x, device), 0);
  omp_target_free(first, device);
  omp_target_free(second, device);
  return finish();
}
