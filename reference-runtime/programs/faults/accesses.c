// A kernel's bad access is put down to the variable or allocation, where the CPU runs the kernel.
// The host device needs OFFLOAD_TRACK_ALLOCATION_TRACES for it, and a virtual GPU nothing.
// REQUIRES: llvm && (host || virtual)
// RUN: export OFFLOAD_TRACK_ALLOCATION_TRACES=%if host %{1%} %else %{0%}
// RUN: %build -g && %run 2>&1 | count 0
// RUN: %run-aborts past | FileCheck %s --check-prefixes=CHECK-SECTION,CHECK-PAST
// RUN: %run-aborts before | FileCheck %s --check-prefixes=CHECK-SECTION,CHECK-BEFORE
// RUN: %run-aborts read | FileCheck %s --check-prefix=CHECK-READ
// RUN: %run-aborts freed | FileCheck %s --check-prefix=CHECK-FREED
// RUN: %run-aborts unmapped | FileCheck %s --check-prefix=CHECK-UNMAPPED
// RUN: env OFFLOAD_TRACK_ALLOCATION_TRACES=0 %run-aborts null | FileCheck %s --check-prefix=CHECK-NULL
// RUN: %run-aborts copy-past | FileCheck %s --check-prefix=CHECK-COPY
// RUN: %run-aborts copy-after | FileCheck %s --check-prefix=CHECK-AFTER
// RUN: %run-aborts copy-freed | FileCheck %s --check-prefix=CHECK-STALE
// RUN: %run-aborts fill-past | FileCheck %s --check-prefix=CHECK-FILL
// RUN: %run-aborts update-freed | FileCheck %s --check-prefix=CHECK-UPDATE
#include "Inputs/modes.h"

static int load(const int* memory, int index) {
  int value;
  // CHECK-READ: error: {{.*}}out of bounds in kernel load, line [[#@LINE+3]] [__omp_offloading_{{.*}}] on device 0:
  // CHECK-FREED: error: {{.*}}use after free in kernel load, line [[#@LINE+2]] [
  // CHECK-UNMAPPED: error: {{.*}}use after free in kernel load, line [[#@LINE+1]] [
#pragma omp target is_device_ptr(memory) map(from : value)
  value = memory[index];
  return value;
}

int main(int argc, char** argv) {
  expect_device();
  const int initial = omp_get_initial_device();
  int values[9] = {0};
  const int index = MODE("past") ? 7 : MODE("before") ? 1 : 6;
  // CHECK-SECTION: error: {{.*}}accesses.c:[[#@LINE+5]]:1: out of bounds in kernel main, line [[#@LINE+5]] [
  // CHECK-PAST-NEXT: is 0 bytes past the end of 'values[2:5]' (20 bytes at
  // CHECK-BEFORE-NEXT: is {{1 byte|4 bytes}} before the start of 'values[2:5]' (20 bytes at
  // CHECK-SECTION-NEXT: declared at {{.*}}accesses.c:[[#@LINE-5]]
  // CHECK-SECTION-NEXT: mapped at {{.*}}accesses.c:[[#@LINE+1]]:1
#pragma omp target map(tofrom : values[2 : 5])
  values[index] = 5;
  EXPECT(values[6] == 5);

  // CHECK-READ-NEXT: is 4 bytes past the end of an allocation of 32 bytes
  // CHECK-FREED-NEXT: is at offset 24 of an allocation of 32 bytes
  // CHECK-FREED-NEXT: allocated by omp_target_alloc
  // CHECK-FREED: main ({{.*}}accesses.c:[[#@LINE+1]])
  int* memory = omp_target_alloc(32, 0);
  // CHECK-FILL: error: out of bounds in a fill on device 0: 29 bytes at
  // CHECK-FILL-NEXT: reach 1 byte past the end of an allocation of 32 bytes
  omp_target_memset(memory + 1, 0, MODE("fill-past") ? 29 : 28, 0);
  // CHECK-COPY: error: out of bounds in a copy to device 0: 36 bytes at
  // CHECK-COPY-NEXT: reach 4 bytes past the end of an allocation of 32 bytes
  // CHECK-COPY: called from:
  // CHECK-COPY-NEXT: #0 main ({{.*}}accesses.c:[[#@LINE+1]])
  omp_target_memcpy(memory, values, MODE("copy-past") ? 36 : 32, 0, 0, 0, initial);
  // CHECK-AFTER: error: out of bounds in a copy from device 0: 4 bytes at
  // CHECK-AFTER-NEXT: is 0 bytes past the end of an allocation of 32 bytes
  omp_target_memcpy(values, memory, 4, 0, MODE("copy-after") ? 32 : 28, initial, 0);
  EXPECT(load(memory, MODE("read") ? 9 : 6) == 5);
  // CHECK-FREED-NEXT: freed by omp_target_free
  // CHECK-FREED: main ({{.*}}accesses.c:[[#@LINE+1]])
  omp_target_free(memory, 0);
  if (MODE("freed"))
    load(memory, 6);
  // CHECK-STALE: error: use after free in a copy to device 0: 8 bytes at
  // CHECK-STALE-NEXT: is at offset 4 of an allocation of 32 bytes
  if (MODE("copy-freed"))
    omp_target_memcpy(memory, values, 8, 4, 0, 0, initial);
  if (MODE("update-freed")) {
    omp_target_associate_ptr(values, memory, 32, 0, 0);
    // CHECK-UPDATE: error: {{.*}}accesses.c:[[#@LINE+1]]:1: use after free in a copy to device 0
#pragma omp target update to(values[0 : 2])
  }

  // CHECK-UNMAPPED-NEXT: is at offset 24 of 'values' (36 bytes at
  // CHECK-UNMAPPED: {{^}}  mapped at {{.*}}accesses.c:[[#@LINE+1]]:1
#pragma omp target enter data map(to : values)
  const int* copy = omp_get_mapped_ptr(values, 0);
  EXPECT(load(copy, 6) == 5);
  // CHECK-UNMAPPED: unmapped at {{.*}}accesses.c:[[#@LINE+1]]:1
#pragma omp target exit data map(delete : values)
  if (MODE("unmapped"))
    load(copy, 6);
  // CHECK-NULL: error: {{.*}}null pointer in kernel load, line {{.*}} at 0x18
  // CHECK-NULL: #{{[0-9]}} main (
  if (MODE("null"))
    EXPECT(load(NULL, 6) == 0);
}
