// A program that runs on the virtual GPU does not load LLVM.
// REQUIRES: virtual
// RUN: %build && %run | FileCheck %s --implicit-check-not=libLLVM --implicit-check-not=libclang
// CHECK: libomptarget.so
#include "../Inputs/expect_device.h"

int main(void) {
  expect_device();
  FILE* maps = fopen("/proc/self/maps", "r");
  EXPECT(maps);
  for (int letter; (letter = getc(maps)) != EOF;)
    putchar(letter);
}
