// A read of a copy whose original the host has since changed draws a warning, once. Each mode
// leaves out one update of the valid run.
// REQUIRES: virtual
// RUN: %build -g && env OFFCHECK_CHECK=1 %run valid 2>&1 | count 0
// RUN: env OFFCHECK_CHECK=1 %run array 2>&1 | FileCheck %s --check-prefix=CHECK-ARRAY
// RUN: env OFFCHECK_CHECK=1 %run global 2>&1 | FileCheck %s --check-prefix=CHECK-GLOBAL
// RUN: env OFFCHECK_CHECK=1 %run reset 2>&1 | FileCheck %s --check-prefix=CHECK-RESET
// RUN: env OFFCHECK_CHECK=1 %run pointee 2>&1 | FileCheck %s --check-prefix=CHECK-POINTEE
// RUN: env OFFCHECK_CHECK=1 %run devices 2>&1 | FileCheck %s --check-prefix=CHECK-DEVICES
#include "../Inputs/expect_device.h"
#include "../Inputs/mode.h"

#include <sys/mman.h>

#pragma omp begin declare target
int scale = 1;
int* pointer_to_scale = &scale;
#pragma omp end declare target

enum { N = 20000 };

static void array(void) {
  int *values = calloc(N, sizeof(int)), seen = 0;
  // CHECK-ARRAY: warning: {{.*}}stale.c:[[#@LINE+12]]:1: read of a stale copy in kernel array,
  // CHECK-ARRAY-SAME: block 0, thread {{[0-9]+}} read 4 bytes at {{.*}}stale.c:[[#@LINE+12]])
  // CHECK-ARRAY: is at offset 79996 of 'values[0:N]'
  // CHECK-ARRAY: mapped at {{.*}}stale.c:[[#@LINE+3]]:1
  // CHECK-ARRAY-NEXT: hint: if the kernel needs the new value, use `target update to`
  // CHECK-ARRAY-NOT: warning
#pragma omp target data map(to : values[0 : N])
  for (int pass = 0; pass < 3; pass++) {
    // Its neighbour changes too, and no kernel reads that.
    values[N - 1] = values[N - 2] = pass;
#pragma omp target update to(values[N - 1]) if (!is("array"))
    seen = 0;
#pragma omp target map(seen)
    seen = values[0] + values[N - 1];
    EXPECT(seen == (is("array") ? 0 : pass));
  }
  free(values);
}

static void global(void) {
  int seen = 0;
#pragma omp target update to(scale) if (!is("global"))
#pragma omp target map(seen)
  // CHECK-GLOBAL: read of a stale copy {{.*}}stale.c:[[#@LINE+2]])
  // CHECK-GLOBAL: of 'scale'
  seen = *pointer_to_scale;
  EXPECT(seen == (is("global") ? 1 : 2));
}

static void reset(void) {
  int sum = 0, overwritten = 0;
#pragma omp target data map(sum, overwritten)
  for (int pass = 0; pass < 2; pass++) {
#pragma omp target map(sum, overwritten)
    // CHECK-RESET: read of a stale copy
    // CHECK-RESET: of 'sum'
    // CHECK-RESET-NOT: overwritten
    overwritten = sum += 5;
#pragma omp target update from(sum)
    sum = 0;
    overwritten = -1;
#pragma omp target update to(sum) if (!is("reset"))
  }
}

// An attached pointer differs from the host's, and is not stale for that.
static void pointee(void) {
  int values[2] = {1, 2}, seen = 0;
  struct {
    int* data;
  } holder = {values};
#pragma omp target data map(to : holder, holder.data[0 : 2])
  {
    values[1] = 3;
#pragma omp target update to(holder.data[0 : 2]) if (!is("pointee"))
#pragma omp target map(seen)
    // CHECK-POINTEE: read of a stale copy
    // CHECK-POINTEE: is at offset 4 of 'holder.data[0:2]'
    // CHECK-POINTEE-NOT: warning
    seen = holder.data[1];
  }
}

static void devices(void) {
  int value = 1, seen = 0;
#pragma omp target data map(to : value) device(1)
  {
#pragma omp target map(value) device(0)
    value = 2;
#pragma omp target update to(value) device(1) if (!is("devices"))
#pragma omp target map(value, seen) device(1)
    // CHECK-DEVICES: read of a stale copy {{.*}} on device 1:
    seen = value;
  }
}

// The originals are gone, and their memory is reused or unmapped, while kernels use the copies.
static void freed(void) {
  long *small = calloc(4, sizeof(long)), seen = 1;
  long* page = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
#pragma omp target enter data map(to : small[0 : 4], page[0 : 4])
  const long *first = omp_get_mapped_ptr(small, 0), *second = omp_get_mapped_ptr(page, 0);
  memset(small, 1, 4 * sizeof(long));
  free(small);
  munmap(page, 4096);
#pragma omp target is_device_ptr(first, second) map(seen)
  seen = first[0] + first[3] + second[0];
  EXPECT(seen == 0);
}

int main(int argc, char** argv) {
  mode = argv[1];
  // Before the device's first use, when its image is loaded.
  scale = 2;
  expect_device();
  array();
  global();
  reset();
  pointee();
  devices();
  freed();
}
