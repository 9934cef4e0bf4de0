// LLVM's own routines allocate memory of three kinds, and lock the host's.
// RUN: %build
// RUN: %run
#include "Inputs/expect.h"

#include <omp.h>

typedef void* allocator(size_t size, int device);
typedef void deallocator(void* memory, int device);
allocator llvm_omp_target_alloc_device, llvm_omp_target_alloc_host, llvm_omp_target_alloc_shared;
deallocator llvm_omp_target_free_device, llvm_omp_target_free_host, llvm_omp_target_free_shared;
void* llvm_omp_target_lock_mem(void* memory, size_t size, int device);
void llvm_omp_target_unlock_mem(void* memory, int device);
void* llvm_omp_target_dynamic_shared_alloc(void);

int main(void) {
  int* on_device = llvm_omp_target_alloc_device(sizeof(int), 0);
  int* on_host = llvm_omp_target_alloc_host(sizeof(int), 0);
  int* shared = llvm_omp_target_alloc_shared(sizeof(int), 0);
  int value = 300;
  int* locked = llvm_omp_target_lock_mem(&value, sizeof value, 0);
  EXPECT(on_device && on_host && shared && locked);

  *on_host = 20;
  *shared = 1;
  EXPECT(omp_target_memcpy(on_device, &value, sizeof value, 0, 0, 0, omp_get_initial_device()) ==
         0);
#pragma omp target device(0) is_device_ptr(on_device, on_host, shared, locked)
  *locked = *shared += *on_device + *on_host;
  EXPECT(*shared == 321 && value == 321);

  llvm_omp_target_unlock_mem(&value, 0);
  llvm_omp_target_free_device(on_device, 0);
  llvm_omp_target_free_host(on_host, 0);
  llvm_omp_target_free_shared(shared, 0);
  EXPECT(!llvm_omp_target_dynamic_shared_alloc());
}
