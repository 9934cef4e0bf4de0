// What the virtual GPU cannot run is a link error that names it.
// REQUIRES: virtual
// RUN: %build && %run
// RUN: %build-rejected -DBROKEN | FileCheck %s
// CHECK-DAG: offcheck: error: the virtual GPU does not know the intrinsic 'llvm.{{nvvm.read.ptx.sreg.pm0|amdgcn.s.getpc}}', used by
// CHECK-DAG: offcheck: error: the virtual GPU cannot run inline assembly: "{{membar.gl;|s_nop 0}}" in
// RUN: %build-rejected -DUNDEFINED | FileCheck %s --check-prefix=CHECK-UNDEFINED
// CHECK-UNDEFINED: error: undefined {{.*}}symbol{{.*}}getpid
#include "../Inputs/expect.h"

#pragma omp begin declare target
// The host's C library has it, and must not stand in.
int getpid(void);

static long work(void) {
#if defined(BROKEN) && defined(__NVPTX__)
  __asm__ volatile("membar.gl;");
  return __nvvm_read_ptx_sreg_pm0();
#elif defined(BROKEN) && defined(__AMDGPU__)
  __asm__ volatile("s_nop 0");
  return __builtin_amdgcn_s_getpc();
#elif defined(UNDEFINED)
  return getpid();
#else
  __asm__ volatile("" ::: "memory");
  return 42;
#endif
}
#pragma omp end declare target

int main(void) {
  long result = 0;
#pragma omp target map(result)
  result = work();
  EXPECT(result == 42);
}
