// On the host device, a small overrun that no kernel's arguments lead to is found as the memory is
// freed. More allocations than can have guard pages give one warning, and still work.
// REQUIRES: llvm && host
// RUN: export OFFLOAD_TRACK_ALLOCATION_TRACES=1
// RUN: %build -g && %run 2>&1 | count 0
// RUN: %run-aborts inner | FileCheck %s
// RUN: %run many 2>&1 | FileCheck %s --check-prefix=CHECK-MANY --implicit-check-not=offcheck
#include "Inputs/modes.h"

int main(int argc, char** argv) {
  expect_device();
  struct {
    char* text;
    int length;
  } holder = {omp_target_alloc(5, 0), MODE("inner") ? 5 : 4};
#pragma omp target map(to : holder)
  holder.text[holder.length] = 0;
  // CHECK: error: out of bounds in memory of device 0: {{.*}} found as the memory was freed
  // CHECK-NEXT: is 0 bytes past the end of an allocation of 5 bytes
  // CHECK: found in:
  // CHECK-NEXT: #0 main ({{.*}}guard_pages.c:[[#@LINE+1]])
  omp_target_free(holder.text, 0);

  // CHECK-MANY: offcheck: warning: the host device has no room for more guard pages
  static char* pieces[17000];
  const int count = MODE("many") ? 17000 : 1;
  for (int index = 0; index < count; ++index)
    EXPECT((pieces[index] = omp_target_alloc(1, 0)) != NULL);
  for (int index = 0; index < count; ++index)
    omp_target_free(pieces[index], 0);
}
