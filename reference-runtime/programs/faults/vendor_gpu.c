// A vendor's GPU tells less of a fault: AMD's gives the page, and NVIDIA's no address, so there
// the report goes by the kernel's arguments.
// REQUIRES: gpu && !virtual
// RUN: export OFFCHECK_STAND_IN_PAGEABLE=0
// RUN: %build -g && env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run 2>&1 | count 0
// RUN: %run-aborts null | FileCheck %s --check-prefix=CHECK-NULL
// RUN: env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run-aborts freed | FileCheck %s --check-prefixes=CHECK-FREED,%if amdgpu %{CHECK-PAGE%} %else %{CHECK-ARGUMENT%}
// RUN: env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run-aborts copy-past | FileCheck %s --check-prefix=CHECK-COPY
// RUN: %if nvidiagpu %{env OFFLOAD_TRACK_ALLOCATION_TRACES=1 %run-aborts copy-freed | FileCheck %s --check-prefix=CHECK-STALE%} %else %{true%}
#include "Inputs/modes.h"

enum { kSize = 4 << 20 };

static void store(int* cells) {
  // CHECK-NULL: error: {{.*}}{{null pointer|memory fault}} in kernel store, line [[#@LINE+4]] [
  // CHECK-NULL-NEXT: the pointer 'cells' is null
  // CHECK-PAGE: error: {{.*}}use after free in kernel store, line [[#@LINE+2]] [
  // CHECK-ARGUMENT: error: {{.*}}memory fault in kernel store, line [[#@LINE+1]] [
#pragma omp target
  cells[2] = 1;
}

int main(int argc, char** argv) {
  expect_device();
  int* cells = calloc(kSize + 4, 1);
#pragma omp target data map(cells[0 : 4])
  store(MODE("null") ? NULL : cells);
  EXPECT(cells[2] == 1);

  // CHECK-ARGUMENT-NEXT: an argument points to freed memory:
  // CHECK-FREED-NEXT: {{is at offset 0 of|overlap}} an allocation of 4194304 bytes
  // CHECK-FREED-NEXT: allocated by omp_target_alloc:
  // CHECK-FREED-NEXT: #0 main ({{.*}}vendor_gpu.c:[[#@LINE+1]])
  int* memory = omp_target_alloc(kSize, 0);
  // CHECK-COPY: out of bounds in a copy to device 0
  // CHECK-COPY-NEXT: reach 4 bytes past the end of an allocation of 4194304 bytes
  omp_target_memcpy(memory, cells, kSize + 4 * MODE("copy-past"), 0, 0, 0,
                    omp_get_initial_device());
  // CHECK-FREED-NEXT: freed by omp_target_free:
  // CHECK-FREED-NEXT: #0 main ({{.*}}vendor_gpu.c:[[#@LINE+1]])
  omp_target_free(memory, 0);
  if (MODE("freed"))
    store(memory);
  // CHECK-STALE: offcheck: error:
  // CHECK-STALE-NEXT: this may be a use after free:
  // CHECK-STALE-NEXT: is at offset 8 of an allocation of 4194304 bytes
  if (MODE("copy-freed"))
    omp_target_memcpy(memory, cells, 4, 8, 0, 0, omp_get_initial_device());
}
