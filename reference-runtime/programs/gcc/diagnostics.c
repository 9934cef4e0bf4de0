// Traces, profiles and reports work for GCC's programs, with lines from the debug information.
// REQUIRES: gcc
// RUN: %build -g && %run 2>&1 | count 0
// RUN: env LIBOMPTARGET_INFO=-1 %run 2>&1 | FileCheck %s --check-prefix=CHECK-INFO
// RUN: env LIBOMPTARGET_PROFILE=%t.json %run && FileCheck %s --check-prefix=CHECK-SPAN < %t.json
// RUN: %run-aborts grow | FileCheck %s --check-prefix=CHECK-GROW
// RUN: %run-aborts free | FileCheck %s --check-prefix=CHECK-FREE
// RUN: env OFFLOAD_TRACK_NUM_KERNEL_LAUNCH_TRACES=2 %run-aborts fault | FileCheck %s --check-prefix=CHECK-FAULT
// RUN: env OFFCHECK_REPORT_LEAKS=1 %run leak 2>&1 | FileCheck %s --check-prefix=CHECK-LEAK
#include "../Inputs/expect_device.h"

#include <string.h>

int main(int argc, char** argv) {
  expect_device();
  const char* mode = argc > 1 ? argv[1] : "";
  int a[4] = {11, 12, 13, 14};
  // CHECK-INFO: copied in 8 bytes {{.*}}diagnostics.c:[[#@LINE+3]]
  // CHECK-SPAN: "name":"enter data",{{.*}}diagnostics.c:[[#@LINE+2]]"
  // CHECK-LEAK: leak: {{.*}}8 bytes at {{.*}} is still mapped on device 0
#pragma omp target enter data map(to : a[0 : 2])
  if (strcmp(mode, "grow") == 0) {
    // CHECK-GROW: error: {{.*}}diagnostics.c:[[#@LINE+1]]: cannot map 16 bytes
#pragma omp target enter data map(to : a)
  }

  void* memory = omp_target_alloc(40, 0);
  omp_target_free(memory, 0);
  // CHECK-FREE: error: omp_target_free: double free
  // CHECK-FREE: #0 main ({{.*}}diagnostics.c:[[#@LINE+2]])
  if (strcmp(mode, "free") == 0)
    omp_target_free(memory, 0);

  const int faults = strcmp(mode, "fault") == 0;
  volatile int* nowhere = NULL;
  // CHECK-INFO: launching main._omp_fn.0
  // CHECK-FAULT: error: null pointer in kernel main{{.*}} on device 0
  // CHECK-FAULT: diagnostics.c:[[#@LINE+4]])
  // CHECK-FAULT: the last 2 of 2 launches
#pragma omp target parallel num_threads(2) is_device_ptr(nowhere)
  if (faults && omp_get_thread_num() == 1)
    *nowhere = 1;

  if (strcmp(mode, "leak") != 0) {
#pragma omp target exit data map(release : a[0 : 2])
  }
}
