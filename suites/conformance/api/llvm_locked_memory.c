// Host memory locked with llvm_omp_target_lock_mem is mapped like any other.
// COVERS: api.llvm.lock-memory
// REQUIRES: llvm
#include "check.h"

void* llvm_omp_target_lock_mem(void* memory, size_t size, int device);
void llvm_omp_target_unlock_mem(void* memory, int device);

int main(void) {
  int device = require_device();
  int a[2] = {11, 12};
  EXPECT_TRUE(llvm_omp_target_lock_mem(a, sizeof a, device));
#pragma omp target map(tofrom : a)
  a[1] += 100;
  llvm_omp_target_unlock_mem(a, device);
  EXPECT_INTS(a, 11, 112);
  return finish();
}
