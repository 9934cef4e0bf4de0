// __device__ and __constant__ variables start as initialised, and the former last between kernels.
// COVERS: cuda.variables
#include "support/kernels.h"

__device__ int counter = 11;
__device__ int zeroed[64];
__device__ int* pointer = &counter;
static __device__ int local_to_file = 22;
__constant__ int table[4] = {31, 32, 33, 34};

__global__ void change(int amount) {
  zeroed[threadIdx.x] += table[threadIdx.x % 4];
  if (threadIdx.x == 0) {
    *pointer += amount;
    local_to_file += 2 * amount;
  }
}

__global__ void read(int* out) {
  out[0] = counter;
  out[1] = local_to_file;
  out[2] = zeroed[0];
  out[3] = zeroed[63];
}

int main() {
  int* out = shared_array<int>(4, -1);
  read<<<1, 1>>>(out);
  EXPECT_INTS(out, 11, 22, 0, 0);
  change<<<1, 64>>>(100);
  change<<<1, 64>>>(1000);
  read<<<1, 1>>>(out);
  EXPECT_INTS(out, 1111, 2222, 62, 68);
  return finish();
}
