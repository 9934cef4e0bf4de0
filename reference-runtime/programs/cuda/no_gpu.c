// With a driver but no GPU, a program that must offload says so.
// REQUIRES: cuda-driver
// RUN: %build && %run
// RUN: env CUDA_VISIBLE_DEVICES= OMP_TARGET_OFFLOAD=mandatory %run-aborts | FileCheck %s
// CHECK: error: {{.*}}the NVIDIA driver is installed, but it finds no GPU among CUDA_VISIBLE_DEVICES
#include "../Inputs/expect_device.h"

int main(void) {
  expect_device();
}
