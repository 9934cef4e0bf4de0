// x86 assembly in a template is an error for the specialisation that a region reaches, here through
// a lambda, and for no other.
// COVERS: compiler.host-only.template
// OPENMP: 5.0
// REQUIRES: gpu && llvm
// RUN: %build && %run
// RUN: %build-rejected -DON_DEVICE=1 | FileCheck %s --implicit-check-not='{{cpp:.*error}}'
#include "check.h"

#ifndef ON_DEVICE
#define ON_DEVICE 0
#endif

template <int kWay>
static int increment(int x) {
  if constexpr (kWay == 1) { // NOLINT(bugprone-branch-clone): it does not compare assembly.
    // CHECK: host_only_template.cpp:[[#@LINE+1]]:{{.*}}error
    __asm__("incl %0" : "+D"(x));
  } else if constexpr (kWay == 2) {
    __asm__("addl $1, %0" : "+S"(x));
  } else {
    x++;
  }
  return x;
}

int main() {
  int x = increment<2>(increment<1>(11));
#pragma omp target map(x)
  x = [](int value) { return increment<ON_DEVICE>(value); }(x);
  EXPECT_EQ(x, 14);
  return finish();
}
