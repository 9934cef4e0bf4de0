// A GPU's use of the host's memory names the pointer, and says whether the memory is mapped.
// REQUIRES: virtual
// RUN: %build -g && %run 2>&1 | count 0
// RUN: %run-aborts unmapped | FileCheck %s --check-prefix=CHECK-UNMAPPED
// RUN: %run-aborts inner | FileCheck %s --check-prefix=CHECK-INNER
// RUN: %run-aborts other | FileCheck %s --check-prefix=CHECK-OTHER
// RUN: %run-aborts global | FileCheck %s --check-prefix=CHECK-GLOBAL
#include "Inputs/modes.h"

int table[4];
#pragma omp declare target(table)

int main(int argc, char** argv) {
  expect_device();
  int* cells = calloc(8, sizeof *cells);
  // CHECK-UNMAPPED: error: {{.*}}access to host memory in kernel main, line [[#@LINE+6]] [{{.*}}] on device 0:
  // CHECK-UNMAPPED-SAME: block 0, thread {{[0-9]+}} wrote 4 bytes at [[AT:0x[0-9a-f]+]], {{.*}}host_memory.c:[[#@LINE+6]])
  // CHECK-UNMAPPED-NEXT: [[AT]] is not mapped to device 0
  // CHECK-UNMAPPED-NEXT: the pointer 'cells' holds 0x{{.*}}, and what it points to is not mapped
  // CHECK-UNMAPPED-NEXT: launched from:
#pragma omp target enter data map(to : cells[0 : 8]) if (!MODE("unmapped"))
#pragma omp target
  cells[3] = 1;

  struct {
    int* cells;
  } holder = {MODE("inner") ? cells : omp_get_mapped_ptr(cells, 0)};
  // CHECK-INNER: access to host memory in kernel main
  // CHECK-INNER-NEXT: is at offset 20 of the host's original of 'cells[0:8]' (32 bytes at {{.*}}), which is mapped
#pragma omp target map(to : holder)
  holder.cells[5] = 2;

  int* memory = omp_target_alloc(8, 1);
  // CHECK-OTHER: access to another device's memory in kernel main, {{.*}} on device 0:
  // CHECK-OTHER-NEXT: is at offset 4 of an allocation of 8 bytes at {{.*}}, on device 1
#pragma omp target is_device_ptr(memory) device(MODE("other") ? 0 : 1)
  memory[1] = 3;

  const int index = MODE("global") ? 4 : 3;
  // CHECK-GLOBAL: out of bounds in kernel main
  // CHECK-GLOBAL-NEXT: is 0 bytes past the end of 'table' (16 bytes at
#pragma omp target
  table[index] = 4;
}
