// One program can have kernels and target regions, and a kernel can use data that OpenMP mapped.
// COVERS: cuda.with-openmp
// RUN: %build %S/Inputs/mapped.cpp && %run
#include "support/kernels.h"

void with_mapped(int* values, int count, void (*use)(int* on_device, int count));

__global__ void add(int* values) {
  values[threadIdx.x] += 100;
}

int main() {
  int values[] = {1, 2, 3};
  with_mapped(values, 3, [](int* on_device, int count) { add<<<1, count>>>(on_device); });
  EXPECT_INTS(values, 202, 204, 206);
  return finish();
}
