// A device number that names nothing gives one warning, or an error if offloading is mandatory.
// FALLBACK: the region names a device that does not exist
// RUN: %build -g
// RUN: env OMP_TARGET_OFFLOAD=default %run 2>&1 | FileCheck %s --implicit-check-not=offcheck:
// RUN: env OMP_TARGET_OFFLOAD=mandatory %run-aborts | FileCheck %s --check-prefix=CHECK-MANDATORY
#include <omp.h>

int main(void) {
  int runs_on_host = 0;
  for (int pass = 0; pass < 3; pass++) {
    // CHECK: offcheck: warning: {{.*}}bad_device_number.c:[[#@LINE+4]]:1: there is no device 9:
    // CHECK-SAME: the device count is 4; running on the host
    // CHECK-MANDATORY: offcheck: error: {{.*}}bad_device_number.c:[[#@LINE+2]]:1: there is no device 9:
    // CHECK-MANDATORY-SAME: the device count is 4, and OMP_TARGET_OFFLOAD is mandatory
#pragma omp target device(9) map(runs_on_host)
    runs_on_host += omp_is_initial_device();
  }
  // CHECK: offcheck: warning: omp_target_alloc: there is no device 9: the device count is 4; the call fails
  return runs_on_host != 3 || omp_target_alloc(8, 9);
}
