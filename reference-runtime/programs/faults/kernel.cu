// A fault in a CUDA kernel gives its name as in the source, and its line.
// REQUIRES: virtual
// RUN: %build -g && %run 2>&1 | count 0
// RUN: %run-aborts past | FileCheck %s

// CHECK: out of bounds in kernel fill(int*, int), line [[#@LINE+2]] [_Z4fillPii] on device 0:
// CHECK-SAME: block 2, thread 4 wrote 4 bytes {{.*}}kernel.cu:[[#@LINE+4]])
__global__ void fill(int* cells, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index <= count)
    cells[index] = index;
}

int main(int argc, char**) {
  // CHECK-NEXT: is 0 bytes past the end of an allocation of 80 bytes
  // CHECK-NEXT: allocated by llvm_omp_target_alloc_device in main ({{.*}}kernel.cu:[[#@LINE+1]])
  int* cells = (int*)llvm_omp_target_alloc_device(20 * sizeof(int), 0);
  fill<<<3, 8>>>(cells, 19);
  // CHECK-NEXT: launched from:
  // CHECK: main ({{.*}}kernel.cu:[[#@LINE+1]])
  fill<<<3, 8>>>(cells, argc > 1 ? 20 : 19);
  llvm_omp_target_free_device(cells, 0);
}
