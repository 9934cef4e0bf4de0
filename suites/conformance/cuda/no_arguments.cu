// A kernel may have no parameters.
// COVERS: cuda.no-arguments
// NEVER-PASSED: clang 22 crashes on a kernel that has no parameters
#include "support/kernels.h"

__device__ int counter = 11;

__global__ void count() {
  atomicAdd(&counter, 100);
}

__global__ void read_counter(int* out) {
  *out = counter;
}

int main() {
  int* out = shared_array<int>(1);
  count<<<2, 3>>>();
  read_counter<<<1, 1>>>(out);
  EXPECT_EQ(*out, 611);
  return finish();
}
