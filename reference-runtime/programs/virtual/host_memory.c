// Device code may use host memory that is shared or pinned. Any other use of it is reported.
// REQUIRES: virtual
// RUN: %build -g && %run valid
// RUN: %run-aborts read | FileCheck %s --check-prefix=CHECK-READ
// RUN: %run-aborts write | FileCheck %s --check-prefix=CHECK-WRITE
// RUN: %run-aborts unpinned | FileCheck %s --check-prefix=CHECK-READ
// RUN: %run-aborts freed | FileCheck %s --check-prefix=CHECK-FREED
// RUN: %run-aborts beyond | FileCheck %s --check-prefix=CHECK-WRITE
// RUN: %build -DUNIFIED && %run read && %run write
#ifdef UNIFIED
#pragma omp requires unified_shared_memory
#endif
#include "../Inputs/expect_device.h"

#include <string.h>

void* llvm_omp_target_alloc_shared(size_t size, int device);
void llvm_omp_target_free_shared(void* memory, int device);
void* llvm_omp_target_lock_mem(void* memory, size_t size, int device);
void llvm_omp_target_unlock_mem(void* memory, int device);

static int load(const int* address) {
  int value;
#pragma omp target is_device_ptr(address) map(from : value)
  // CHECK-READ: offcheck: error: {{.*}}kernel {{.*}}: block 0, thread {{[0-9]+}} read 4 bytes at 0x{{[0-9a-f]+}},
  // CHECK-READ-SAME: which is not device memory, in {{.*}}host_memory.c:[[#@LINE+1]])
  value = *address;
  return value;
}

static void store(int* address, int value) {
#pragma omp target is_device_ptr(address)
  // CHECK-WRITE: offcheck: error: {{.*}} wrote 4 bytes at 0x{{[0-9a-f]+}}, which is not device memory,
  // CHECK-WRITE-SAME: host_memory.c:[[#@LINE+1]])
  *address = value;
}

int main(int argc, char** argv) {
  expect_device();
  int plain = 11, pinned[2] = {22, 23};
  int* shared = llvm_omp_target_alloc_shared(sizeof(int), 0);
  EXPECT(llvm_omp_target_lock_mem(pinned, sizeof(int), 0) == pinned);
  store(shared, load(pinned) + 1);
  store(pinned, load(shared) + 1);
  EXPECT(*shared == 23 && pinned[0] == 24);
  if (strcmp(argv[1], "beyond") == 0)
    store(&pinned[1], 1);

  llvm_omp_target_unlock_mem(pinned, 0);
  llvm_omp_target_free_shared(shared, 0);
  if (strcmp(argv[1], "read") == 0)
    EXPECT(load(&plain) == 11);
  if (strcmp(argv[1], "write") == 0) {
    store(&plain, 12);
    EXPECT(plain == 12);
  }
  if (strcmp(argv[1], "unpinned") == 0)
    load(pinned);
  // CHECK-FREED: offcheck: error: {{.*}} wrote 4 bytes at 0x{{[0-9a-f]+}}, which is freed memory,
  if (strcmp(argv[1], "freed") == 0)
    store(shared, 1);
}
