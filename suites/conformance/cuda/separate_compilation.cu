// With relocatable device code, a kernel can use the functions and variables of another source.
// COVERS: cuda.separate-compilation
// RUN: %build -fgpu-rdc %S/Inputs/other_source.cu && %run
#include "support/kernels.h"

extern __device__ int total;
__device__ int add_to_total(int amount);
void read_total(int* out);

// The other source has one of this name too.
static __device__ int factor = 1000;

__global__ void add(int* out) {
  *out = add_to_total(2);
  total += factor++;
}

int main() {
  int* out = shared_array<int>(2);
  add<<<1, 1>>>(out);
  read_total(out + 1);
  EXPECT_INTS(out, 211, 1211);
  return finish();
}
