// A tool that OMP_TOOL_LIBRARIES names hears of the device's end before its own, and also of what
// the program's destructors do.
// REQUIRES: llvm && host
// RUN: clang-22 -shared -fPIC -DTOOL %s -o %t.so
// RUN: %build
// RUN: env OMP_TOOL_LIBRARIES=%t.so %run | FileCheck %s --match-full-lines
// RUN: %run | count 0
#ifdef TOOL
#include "Inputs/ompt_tool.h"
#else

// CHECK: tool starts
// CHECK-NEXT: initialize 1
// CHECK-NEXT: load on 1
// CHECK-NEXT: begin target on 1
// CHECK-NEXT: submit 1 teams
// CHECK-NEXT: end target on 1
int main(void) {
#pragma omp target device(1)
  {
  }
}

// CHECK-NEXT: begin target on 1
// CHECK-NEXT: submit 1 teams
// CHECK-NEXT: end target on 1
// CHECK-NEXT: unload on 1
// CHECK-NEXT: finalize 1
// CHECK-NEXT: tool stops
__attribute__((destructor)) static void last(void) {
#pragma omp target device(1)
  {
  }
}
#endif
