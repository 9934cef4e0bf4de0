// A program with no device code lists every device, as LLVM's llvm-omp-device-info does, although
// none of them has started.
// REQUIRES: llvm && host
// FALLBACK: it only asks about devices
// RUN: %build
// RUN: env OFFCHECK_HOST_DEVICES=1 OFFCHECK_VIRTUAL_DEVICES=1 %run | FileCheck %s
#include "../Inputs/expect.h"
#include "../Inputs/llvm_interface.h"

#include <omp.h>

void __tgt_init_all_rtls(void);
int __tgt_print_device_info(int64_t device);

// CHECK: device 0
// CHECK-NEXT: kind: host
// CHECK-NEXT: uid: offcheck-host-0
// CHECK-NEXT: runs on: the CPU
// CHECK-NEXT: architecture: x86_64
// CHECK-NEXT: hardware: no
// CHECK-NEXT: device 1
// CHECK-NEXT: kind: virtual-nvidia
// CHECK: architecture: nvptx64
// CHECK-NEXT: hardware: no
// CHECK-NEXT: device 2
// CHECK-NEXT: kind: virtual-amd
// CHECK: architecture: amdgcn
// CHECK-NEXT: hardware: no
int main(void) {
  static const struct library empty;
  __tgt_register_lib(&empty);
  __tgt_init_all_rtls();
  const int count = omp_get_num_devices();
  for (int device = 0; device < count; device++)
    EXPECT(__tgt_print_device_info(device));
  EXPECT(!__tgt_print_device_info(count) && !__tgt_print_device_info(-1));
}
