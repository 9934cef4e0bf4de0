// OFFCHECK_HOST_DEVICES says how many host devices there are.
// FALLBACK: one run has no devices
// REQUIRES: host
// RUN: %build
// RUN: %run 4
// RUN: env OFFCHECK_HOST_DEVICES=1 %run 1
// RUN: env OFFCHECK_HOST_DEVICES=64 %run 64
// RUN: env OFFCHECK_HOST_DEVICES=0 OMP_TARGET_OFFLOAD=default %run 0 2>&1 | FileCheck %s --check-prefix=CHECK-NONE
// RUN: env OFFCHECK_HOST_DEVICES=many %run-aborts 0 | FileCheck %s
// CHECK-NONE: offcheck: warning: there is no device for this program, {{.*}}; running on the host
// CHECK: offcheck: error: OFFCHECK_HOST_DEVICES is 'many'; it must be a whole number from 0 to 64
#include "Inputs/expect.h"

#include <omp.h>

int main(int argc, char** argv) {
  int count = atoi(argv[1]), last = count > 0 ? count - 1 : 0, number = -1, on_host = -1;
  EXPECT(omp_get_num_devices() == count);
#pragma omp target device(last) map(from : number, on_host)
  {
    number = omp_get_device_num();
    on_host = omp_is_initial_device();
  }
  EXPECT(number == last && on_host == (count == 0));
}
