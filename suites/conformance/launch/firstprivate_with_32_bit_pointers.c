// With 32-bit pointers, a 4-byte firstprivate scalar goes by value and an 8-byte one by reference.
// COVERS: launch.firstprivate.pointer-size
// REQUIRES: llvm-22, host
// RUN: %compile -O0 -S -emit-llvm -m32 -Wno-unused-command-line-argument %s -o %t.ll \
// RUN:   -fno-openmp -Xclang -fopenmp -Xclang -fopenmp-targets=i386-pc-linux-gnu
// RUN: FileCheck %s < %t.ll

// The map types are literal and parameter, then private, to and parameter.
// CHECK: @.offload_sizes = {{.*}} [i64 4, i64 8]
// CHECK: @.offload_maptypes = {{.*}} [i64 288, i64 161]
// CHECK: define {{.*}} @__omp_offloading_{{.*}}(i32 {{[^,]*}}, ptr {{[^,]*}})
void pass_both(int narrow, double wide) {
#pragma omp target firstprivate(narrow, wide)
  narrow += (int)wide;
}
