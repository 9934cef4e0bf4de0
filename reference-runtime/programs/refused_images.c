// An image or an interface version that the runtime cannot use is refused, with the reason.
// REQUIRES: host
// RUN: %compile -shared -fPIC %S/Inputs/kernels.c -o %t.so
// RUN: %build
// RUN: %run %t.so valid
// RUN: %run-aborts %t.so cut | FileCheck %s --check-prefix=CHECK-CUT
// RUN: %run-aborts %t.so junk | FileCheck %s --check-prefix=CHECK-JUNK
// RUN: %run-aborts %t.so narrow | FileCheck %s --check-prefix=CHECK-NARROW
// RUN: env OMP_TARGET_OFFLOAD=mandatory %run-aborts %t.so foreign | FileCheck %s --check-prefix=CHECK-FOREIGN
// RUN: %run-aborts %t.so entries | FileCheck %s --check-prefix=CHECK-ENTRIES
// RUN: %run-aborts %t.so arguments | FileCheck %s --check-prefix=CHECK-ARGUMENTS
// RUN: %run-aborts %t.so region | FileCheck %s --check-prefix=CHECK-REGION
// CHECK-CUT: offcheck: error: the device image is damaged: a segment lies outside it
// CHECK-JUNK: offcheck: error: the device image is damaged: it does not start with an ELF header
// CHECK-NARROW: offcheck: error: the device image has 32-bit pointers and the host has 64-bit pointers
// CHECK-FOREIGN: offcheck: error: device 0 cannot run this target region, which is built for AArch64, and OMP_TARGET_OFFLOAD is mandatory
// CHECK-ENTRIES: offcheck: error: the program's offload entries are of version 2,
// CHECK-ARGUMENTS: offcheck: error: the program passes kernel arguments of version 9,
// CHECK-REGION: offcheck: error: this target region belongs to no registered library
#include "Inputs/expect_device.h"
#include "Inputs/hand_made_library.h"

#include <elf.h>
#include <stddef.h>
#include <string.h>

int main(int argc, char** argv) {
  expect_device();
  int value = 41;
  void* address = &value;
  int64_t size = sizeof value, type = 0x23;
  struct kernel_arguments arguments = {3, 1, &address, &address, &size, &type};
  const void* region = &increment_3;

  read_image(argv[1]);
  const char* fault = argv[2];
  if (strcmp(fault, "cut") == 0)
    image.end = image_bytes + 1000;
  if (strcmp(fault, "junk") == 0)
    image_bytes[EI_MAG1] = 'X';
  if (strcmp(fault, "narrow") == 0)
    image_bytes[EI_CLASS] = ELFCLASS32;
  if (strcmp(fault, "foreign") == 0)
    image_bytes[offsetof(Elf64_Ehdr, e_machine)] = EM_AARCH64;
  if (strcmp(fault, "entries") == 0)
    entries[0].version = 2;
  if (strcmp(fault, "arguments") == 0)
    arguments.version = 9;
  if (strcmp(fault, "region") == 0)
    region = &value;

  __tgt_register_lib(&library);
  EXPECT(__tgt_target_kernel(NULL, 0, 1, 1, region, &arguments) == 0);
  EXPECT(value == 42);
}
