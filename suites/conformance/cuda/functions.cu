// A host and device function runs on both sides, and a device function may recurse or be called
// through a pointer that differs between lanes.
// COVERS: cuda.functions
#include "support/kernels.h"

__host__ __device__ int triple(int x) {
  return 3 * x;
}

__device__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__device__ int (*functions[])(int) = {triple, fibonacci};

__global__ void call(int* values) {
  values[threadIdx.x] = functions[threadIdx.x % 2](5 + threadIdx.x);
}

int main() {
  int* values = shared_array<int>(7, -1);
  call<<<1, 6>>>(values);
  EXPECT_INTS(values, triple(5), 8, triple(7), 21, triple(9), 55, -1);
  return finish();
}
