// With no GPU, one of another kind, or a runtime that fails, a program that must offload says
// which.
// REQUIRES: hsa-runtime, stand-in
// FALLBACK: most runs end before any kernel can start
// RUN: %build && %run
// RUN: export OMP_TARGET_OFFLOAD=mandatory
// RUN: env OFFCHECK_STAND_IN_GPUS=0 %run-aborts | FileCheck %s --check-prefix=NONE
// RUN: env OFFCHECK_STAND_IN_ARCH=gfx1030 %run-aborts | FileCheck %s --check-prefix=OTHER
// RUN: env OFFCHECK_STAND_IN_FAIL=hsa_queue_create:0x1008 %run-aborts | FileCheck %s
// NONE: error: {{.*}}there is no AMD GPU: the HSA runtime starts, but finds none
// OTHER: error: {{.*}}(gfx1030) cannot run this target region, which is built for {{.*}}gfx9
// CHECK: error: {{.*}}hsa_queue_create failed with HSA_STATUS_ERROR_OUT_OF_RESOURCES: {{[A-Z]}}
#include "../Inputs/expect_device.h"

int main(void) {
  expect_device();
}
