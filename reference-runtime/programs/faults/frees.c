// A free that is double, invalid or of the wrong kind is reported with no setting, on a device and
// on the initial device. OFFLOAD_TRACK_ALLOCATION_TRACES adds whole stacks.
// REQUIRES: llvm
// RUN: %build -g -O2 -fno-optimize-sibling-calls && %run 2>&1 | count 0
// RUN: env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run 2>&1 | count 0
// RUN: %run-aborts double | FileCheck %s --check-prefixes=CHECK-DOUBLE,CHECK-CALLERS -DWHERE='device 0'
// RUN: %run-aborts double initial | FileCheck %s --check-prefixes=CHECK-DOUBLE,CHECK-CALLERS -DWHERE='the initial device'
// RUN: env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run-aborts double | FileCheck %s --check-prefixes=CHECK-DOUBLE,CHECK-STACKS -DWHERE='device 0'
// RUN: %run-aborts unknown | FileCheck %s --check-prefix=CHECK-UNKNOWN
// RUN: %run-aborts unknown initial | FileCheck %s --check-prefix=CHECK-UNKNOWN
// RUN: %run-aborts interior | FileCheck %s --check-prefix=CHECK-INTERIOR
// RUN: %run-aborts kind | FileCheck %s --check-prefix=CHECK-KIND
// RUN: %run-aborts kind initial | FileCheck %s --check-prefix=CHECK-KIND
// RUN: %run-aborts elsewhere | FileCheck %s --check-prefix=CHECK-ELSEWHERE
// RUN: %run-aborts mapped | FileCheck %s --check-prefix=CHECK-MAPPED
// RUN: %run-aborts original | FileCheck %s --check-prefix=CHECK-ORIGINAL
#include "Inputs/modes.h"

static inline __attribute__((always_inline)) char* make(int device) {
  return omp_target_alloc(40, device);
}

__attribute__((noinline)) void drop(void* memory, int device) {
  omp_target_free(memory, device);
}

int main(int argc, char** argv) {
  expect_device();
  const int initial = omp_get_initial_device(), device = argc > 2 ? initial : 0;
  char* memory = make(device);
  // CHECK-INTERIOR: error: omp_target_free: invalid free of [[AT:0x[0-9a-f]+]] on device 0
  // CHECK-INTERIOR-NEXT: [[AT]] is at offset 8 of an allocation of 40 bytes
  if (MODE("interior"))
    drop(memory + 8, device);
  // CHECK-ELSEWHERE: invalid free of [[AT:0x[0-9a-f]+]] on the initial device
  // CHECK-ELSEWHERE-NEXT: it is an allocation of 40 bytes at [[AT]] on device 0
  if (MODE("elsewhere"))
    drop(memory, initial);

  drop(memory, device);
  if (MODE("double"))
    drop(memory, device);
  // CHECK-DOUBLE: offcheck: error: omp_target_free: double free of [[AT:0x[0-9a-f]+]] on [[WHERE]]
  // CHECK-DOUBLE-NEXT: it was an allocation of 40 bytes at [[AT]]
  // CHECK-CALLERS-NEXT: allocated by omp_target_alloc in make ({{.*}}frees.c:20)
  // CHECK-CALLERS-NEXT: freed by omp_target_free in drop ({{.*}}frees.c:24)
  // CHECK-STACKS-NEXT: allocated by omp_target_alloc:
  // CHECK-STACKS-NEXT: #0 make ({{.*}}frees.c:20), inlined
  // CHECK-STACKS-NEXT: #1 main ({{.*}}frees.c:30)
  // CHECK-STACKS-NEXT: freed by omp_target_free:
  // CHECK-STACKS-NEXT: #0 drop ({{.*}}frees.c:24)
  // CHECK-STACKS-NEXT: #1 main ({{.*}}frees.c:40)
  // CHECK-DOUBLE-NEXT: called from:
  // CHECK-DOUBLE-NEXT: #0 drop ({{.*}}frees.c:24)
  // CHECK-DOUBLE-NEXT: #1 main ({{.*}}frees.c:42)
  // CHECK-DOUBLE-NOT: #2

  int values[4] = {1, 2, 3, 4};
  // CHECK-UNKNOWN: omp_target_free: invalid free
  // CHECK-UNKNOWN-NEXT: no allocation is known at that address
  if (MODE("unknown"))
    drop(values, device);
#pragma omp target data map(values) device(0)
  {
    // CHECK-MAPPED: invalid free
    // CHECK-MAPPED-NEXT: is at offset 0 of 'values' (16 bytes at {{.*}}), which no routine allocated
    if (MODE("mapped"))
      drop(omp_get_mapped_ptr(values, 0), 0);
    // CHECK-ORIGINAL: invalid free
    // CHECK-ORIGINAL-NEXT: it is in the host's original of 'values'
    if (MODE("original"))
      drop(values, 0);
  }

  void* shared = llvm_omp_target_alloc_shared(24, device);
  // CHECK-KIND: error: llvm_omp_target_free_host: wrong kind of free
  // CHECK-KIND-NEXT: 24 bytes at {{.*}}, in shared memory, which llvm_omp_target_free_shared frees
  // CHECK-KIND-NEXT: allocated by llvm_omp_target_alloc_shared in main ({{.*}}frees.c:[[#@LINE-3]])
  if (MODE("kind"))
    llvm_omp_target_free_host(shared, device);
  llvm_omp_target_free_shared(shared, device);

  // All of these are right.
  drop(NULL, device);
  llvm_omp_target_free_device(make(device), device);
  drop(make(initial), -1);
  llvm_omp_target_free_host(llvm_omp_target_alloc_host(8, 0), omp_get_num_devices() - 1);
}
