// Deferred regions run at once on one GPU, so each can wait for the others in shared memory.
// REQUIRES: hsa-runtime
// RUN: %build && %run
#include "../Inputs/expect_device.h"

void* llvm_omp_target_alloc_shared(size_t size, int device);

enum { kRegions = 3 };

int main(void) {
  expect_device();
  int* arrived = llvm_omp_target_alloc_shared(sizeof(int), omp_get_default_device());
  EXPECT(arrived);
  *arrived = 0;
  for (int region = 0; region < kRegions; ++region) {
#pragma omp target nowait is_device_ptr(arrived)
    {
      __atomic_add_fetch(arrived, 1, __ATOMIC_SEQ_CST);
      while (__atomic_load_n(arrived, __ATOMIC_SEQ_CST) < kRegions) {
      }
    }
  }
#pragma omp taskwait
  EXPECT(*arrived == kRegions);
}
