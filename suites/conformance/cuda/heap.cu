// Memory from malloc in a kernel is the thread's own, and lasts until a later kernel frees it.
// COVERS: cuda.heap
#include "support/kernels.h"

constexpr int kThreads = 80;

__global__ void allocate(int** arrays) {
  int count = threadIdx.x + 1;
  int* array = arrays[threadIdx.x] = (int*)malloc(count * sizeof(int));
  for (int i = 0; array && i < count; i++)
    array[i] = count;
}

__global__ void sum_and_free(int** arrays, int* sums) {
  int* array = arrays[threadIdx.x];
  for (unsigned i = 0; array && i <= threadIdx.x; i++)
    sums[threadIdx.x] += array[i];
  free(array);
}

int main() {
  int** arrays = shared_array<int*>(kThreads);
  int* sums = shared_array<int>(kThreads);
  allocate<<<1, kThreads>>>(arrays);
  sum_and_free<<<1, kThreads>>>(arrays, sums);
  for (int i = 0; i < kThreads; i++)
    EXPECT_EQ(sums[i], (i + 1) * (i + 1));
  return finish();
}
