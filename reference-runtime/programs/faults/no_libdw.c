// Without a usable libdw, or without -g, a stack gives functions with their modules and offsets.
// REQUIRES: host
// RUN: %build && %run-aborts | FileCheck %s
// RUN: %compile -shared -fPIC -DLIBRARY -Wl,-soname,libdw.so.1 %s -o %t.so
// RUN: %build -g && %run-aborts %t.so | FileCheck %s
// RUN: %run-aborts | FileCheck %s --check-prefix=CHECK-LINES
#ifdef LIBRARY
int has_none_of_the_functions;
#else
#include "../Inputs/expect_device.h"

#include <dlfcn.h>

int main(int argc, char** argv) {
  expect_device();
  EXPECT(!dlopen("libdw.so.1", RTLD_NOW | RTLD_NOLOAD));
  EXPECT(argc == 1 || dlopen(argv[1], RTLD_NOW));
  // CHECK: invalid free
  // CHECK: #0 main ({{.*}}+0x{{[0-9a-f]+}})
  // CHECK-LINES: #0 main ({{.*}}no_libdw.c:[[#@LINE+1]])
  omp_target_free(&argc, 0);
}
#endif
