// LLVM's host and shared memory is usable on both sides, and its device memory in regions.
// COVERS: api.llvm.alloc
// REQUIRES: llvm
#include "check.h"

void* llvm_omp_target_alloc_host(size_t size, int device);
void* llvm_omp_target_alloc_shared(size_t size, int device);
void* llvm_omp_target_alloc_device(size_t size, int device);
void llvm_omp_target_free_host(void* memory, int device);
void llvm_omp_target_free_shared(void* memory, int device);
void llvm_omp_target_free_device(void* memory, int device);

int main(void) {
  int device = require_device();
  int* pinned = llvm_omp_target_alloc_host(sizeof(int), device);
  int* shared = llvm_omp_target_alloc_shared(sizeof(int), device);
  int* remote = llvm_omp_target_alloc_device(sizeof(int), device);
  *pinned = 11;
  *shared = 200;
#pragma omp target is_device_ptr(pinned, shared, remote)
  *remote = *pinned + *shared;
#pragma omp target is_device_ptr(pinned, shared, remote)
  {
    *pinned += *remote;
    *shared += *remote;
  }
  EXPECT_EQ(*pinned, 222);
  EXPECT_EQ(*shared, 411);
  llvm_omp_target_free_host(pinned, device);
  llvm_omp_target_free_shared(shared, device);
  llvm_omp_target_free_device(remote, device);
  return finish();
}
