// omp_alloc with LLVM's shared and device allocators gives memory that regions can use.
// COVERS: api.llvm.allocators
// REQUIRES: llvm
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int* shared = omp_alloc(sizeof(int), llvm_omp_target_shared_mem_alloc);
  int* remote = omp_alloc(sizeof(int), llvm_omp_target_device_mem_alloc);
  if (!shared || !remote)
    return puts("an allocator gave no memory"), 1;
  *shared = 11;
#pragma omp target is_device_ptr(shared, remote)
  *remote = *shared + 100;
#pragma omp target is_device_ptr(shared, remote)
  *shared = *remote;
  EXPECT_EQ(*shared, 111);
  omp_free(shared, llvm_omp_target_shared_mem_alloc);
  omp_free(remote, llvm_omp_target_device_mem_alloc);
  return finish();
}
