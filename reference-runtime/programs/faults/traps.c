// A trap or a failed assertion names its kernel, and the last launches are listed when asked for.
// REQUIRES: llvm
// RUN: %build -g && env OFFLOAD_TRACK_NUM_KERNEL_LAUNCH_TRACES=3 %run 2>&1 | count 0
// RUN: %run-aborts trap | FileCheck %s --implicit-check-not=launches
// RUN: %run-aborts assert | FileCheck %s --check-prefix=CHECK-ASSERT
// RUN: env OFFLOAD_TRACK_NUM_KERNEL_LAUNCH_TRACES=3 %run-aborts trap | FileCheck %s --check-prefixes=CHECK,CHECK-RING
// RUN: %run-aborts both | FileCheck %s --check-prefix=CHECK-BOTH
// RUN: %if virtual %{%run-aborts divide | FileCheck %s --check-prefix=CHECK-DIVIDE%} %else %{true%}
#include "Inputs/modes.h"

#include <assert.h>

__attribute__((noinline)) void step(int should_trap) {
  // CHECK: offcheck: error: {{.*}}trap in kernel step, line [[#STEP:@LINE+1]] [__omp_offloading_{{.*}}_step_l[[#@LINE+1]]] on device 0:
#pragma omp target
  if (should_trap)
    __builtin_trap();
}

int main(int argc, char** argv) {
  expect_device();
  for (int pass = 0; pass < 4; ++pass)
    step(0);
  const int limit = MODE("assert") ? 3 : 4;
  // CHECK-ASSERT: index < limit
  // CHECK-ASSERT: error: {{.*}}{{trap|failed assertion}} in kernel main, line [[#@LINE+1]] [
#pragma omp target parallel for num_threads(4)
  for (int index = 0; index < 4; ++index)
    assert(index < limit);

  // CHECK: #{{[0-9]}} main ({{.*}}traps.c:[[#@LINE+8]])
  // CHECK-RING-NEXT: the last 3 of 7 launches, newest first:
  // CHECK-RING-NEXT: launch 7: kernel step, line [[#STEP]] [
  // CHECK-RING-NEXT: #0 step ({{.*}}traps.c:
  // CHECK-RING-NEXT: #1 main ({{.*}}traps.c:[[#@LINE+4]])
  // CHECK-RING-NEXT: launch 6: kernel main, line [[#@LINE-9]] [
  // CHECK-RING: launch 5: kernel step
  // CHECK-RING-NOT: launch 4
  step(MODE("trap"));

  if (MODE("divide")) {
    int zero = argc - 2;
    // CHECK-DIVIDE: arithmetic fault in kernel main, line [[#@LINE+1]] [
#pragma omp target map(argc)
    argc /= zero;
  }

  // CHECK-BOTH: offcheck: error:
  // CHECK-BOTH-NOT: offcheck: error:
#pragma omp parallel num_threads(4)
  {
#pragma omp barrier
    step(MODE("both"));
  }
}
