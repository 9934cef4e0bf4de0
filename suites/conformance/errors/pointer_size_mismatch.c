// The compiler refuses a device whose pointers are not the size of the host's.
// COVERS: compiler.pointer-size.mismatch
// REQUIRES: llvm, host
// RUN: %build && %run
// RUN: %build-rejected -fopenmp-targets=i386-pc-linux-gnu | FileCheck %s
// CHECK: error: {{.*}}pointer size
int main(void) {
  int x = 11;
#pragma omp target map(x)
  x += 100;
  return x != 111;
}
