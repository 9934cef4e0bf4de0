// The runtime describes its devices, its tables and its work when asked, and only then.
// REQUIRES: host
// RUN: %build -g
// RUN: %run 2>&1 | FileCheck %s --implicit-check-not=offcheck:
#include "Inputs/expect.h"

int __tgt_print_device_info(long device);
void __tgt_set_info_flag(unsigned bits);
void ompx_dump_mapping_tables(void);

int main(void) {
  // CHECK: device 1
  // CHECK-NEXT: kind: host
  // CHECK-NEXT: uid: offcheck-host-1
  EXPECT(__tgt_print_device_info(1) && !__tgt_print_device_info(99));
  fflush(stdout);

  int kept[4] = {0}, traced = 1;
#pragma omp target enter data map(to : kept)
#pragma omp target enter data map(to : kept)
  // CHECK: offcheck: info: device 0: 1 mappings
  // CHECK-NEXT: offcheck: info: device 0: 'kept' (16 bytes at {{.*}}, 2 references, 0 holds
  // CHECK-COUNT-3: offcheck: info: device {{[1-3]}}: 0 mappings
  ompx_dump_mapping_tables();

  // CHECK-NEXT: offcheck: info: device 0: mapped 'traced' (4 bytes
  // CHECK-NEXT: offcheck: info: device 0: copied in 'traced' (4 bytes
  // CHECK-NEXT: offcheck: info: device 0: launching __omp_offloading_{{.*}}_main_l[[#@LINE+4]]
  // CHECK-NEXT: offcheck: info: device 0: copied out 'traced' (4 bytes
  // CHECK-NEXT: offcheck: info: device 0: unmapped 'traced' (4 bytes
  __tgt_set_info_flag(0x38);
#pragma omp target map(traced)
  traced++;

  __tgt_set_info_flag(0);
#pragma omp target map(traced)
  traced++;
  EXPECT(traced == 3);
}
