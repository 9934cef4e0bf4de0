// Results that are never copied back draw a warning, once, on every device. Each mode leaves out
// one copy of the valid run.
// RUN: %build -g
// RUN: env OFFCHECK_CHECK=1 %run valid 2>&1 | FileCheck %s --check-prefix=CHECK-VALID
// RUN: env OFFCHECK_CHECK=1 %run to 2>&1 | FileCheck %s --check-prefixes=CHECK-TO%if virtual %{,CHECK-WRITER%}
// RUN: env OFFCHECK_CHECK=1 %run part 2>&1 | FileCheck %s --check-prefix=CHECK-PART
// RUN: env OFFCHECK_CHECK=1 %run routine 2>&1 | FileCheck %s --check-prefix=CHECK-ROUTINE
// RUN: env OFFCHECK_CHECK=1 %run count 2>&1 | FileCheck %s --check-prefix=CHECK-LEFT
// RUN: env OFFCHECK_CHECK=1 %run global 2>&1 | FileCheck %s --check-prefix=CHECK-GLOBAL
// RUN: %run to 2>&1 | FileCheck %s --check-prefix=CHECK-VALID
// RUN: %if host %{ env OFFCHECK_CHECK=1 %run valid 2>&1 | FileCheck %s --check-prefix=CHECK-NOTE %}
// CHECK-NOTE: note: --check cannot see what code reads on the device 'host'
// CHECK-NOTE-NOT: note
// CHECK-VALID-NOT: warning
// CHECK-VALID: done
// CHECK-VALID-NOT: warning
#include "../Inputs/mode.h"

#include <omp.h>

#pragma omp begin declare target
char total = 0, scratch = 0;
#pragma omp end declare target

static void copied_in_only(void) {
  char values[4] = {1, 2, 3, 4};
  for (int pass = 0; pass < 3; pass++) {
    // CHECK-TO: warning: {{.*}}results dropped on device 0: device code changed 1 bytes that were not copied back before they were unmapped
    // CHECK-TO-NEXT: is at offset 2 of 'values' (4 bytes
    // CHECK-TO: mapped at {{.*}}dropped.c:[[#@LINE+4]]:1
    // CHECK-WRITER: last written by kernel copied_in_only, line [[#@LINE+5]] {{.*}}: block 0, thread {{[0-9]+}} wrote 1 bytes {{.*}}dropped.c:[[#@LINE+6]])
    // CHECK-TO: hint: if the host needs them, use `from` or `tofrom`
    // CHECK-TO-NOT: warning
#pragma omp target data map(to : values)
    {
#pragma omp target
      values[2]++;
#pragma omp target update from(values) if (!is("to"))
    }
  }
}

static void partly_copied(void) {
  char values[8], kept[8];
#pragma omp target data map(alloc : values)
  {
#pragma omp target
    for (int i = 0; i < 8; i++)
      values[i] = 1;
    // CHECK-PART: changed 1 bytes
    // CHECK-PART-NEXT: is at offset 0 of 'values'
#pragma omp target update from(values[is("part") : 4 - is("part")])
    // CHECK-ROUTINE: changed 1 bytes
    // CHECK-ROUTINE-NEXT: is at offset 7 of 'values'
    omp_target_memcpy(kept, omp_get_mapped_ptr(values, 0), 4 - is("routine"), 0, 4,
                      omp_get_initial_device(), 0);
  }
}

// What the host itself puts there is no result, and nor is a device's pointer.
static void filled_by_the_host(void) {
  char values[4] = {0}, other[4] = {5, 6, 7, 8};
  struct {
    char* data;
  } holder = {values};
#pragma omp target data map(to : holder, holder.data[0 : 4])
  omp_target_memcpy(omp_get_mapped_ptr(values, 0), other, 4, 0, 0, 0, omp_get_initial_device());
}

static void reference_left(void) {
  static char result = 0;
#pragma omp target enter data map(to : result)
#pragma omp target map(tofrom : result)
  // CHECK-LEFT: results dropped {{.*}} before the program's end
  // CHECK-LEFT-NEXT: of 'result'
  // CHECK-LEFT: hint: `from` copies only when the last reference goes
  result = 1;
#pragma omp target exit data map(from : result) if (!is("count"))
}

static void global(void) {
#pragma omp target map(tofrom : total)
  // CHECK-GLOBAL: results dropped
  // CHECK-GLOBAL-NEXT: of 'total'
  // CHECK-GLOBAL: hint: a `declare target` variable is always present
  // CHECK-GLOBAL-NOT: scratch
  total = scratch = 1;
#pragma omp target update from(total) if (!is("global"))
}

int main(int argc, char** argv) {
  mode = argv[1];
  copied_in_only();
  partly_copied();
  filled_by_the_host();
  reference_left();
  global();
  puts("done");
}
