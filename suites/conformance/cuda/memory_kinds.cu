// A kernel can use device, host and shared memory; omp_target_memcpy reaches the device's.
// COVERS: cuda.memory
#include "support/kernels.h"

__global__ void combine(int* on_device, int* on_host, int* shared) {
  int i = threadIdx.x, sum = on_device[i] + on_host[i] + shared[i];
  on_device[i] = sum + 1000;
  on_host[i] = sum + 2000;
  shared[i] = sum + 3000;
}

int main() {
  int device = omp_get_default_device(), host = omp_get_initial_device();
  int values[] = {1, 2, 3};
  int* on_device = (int*)llvm_omp_target_alloc_device(sizeof values, device);
  int* on_host = (int*)llvm_omp_target_alloc_host(sizeof values, device);
  int* shared = (int*)llvm_omp_target_alloc_shared(sizeof values, device);
  EXPECT_EQ(omp_target_memcpy(on_device, values, sizeof values, 0, 0, device, host), 0);
  for (int i = 0; i < 3; i++) {
    on_host[i] = 10 * values[i];
    shared[i] = 100 * values[i];
  }
  combine<<<1, 3>>>(on_device, on_host, shared);
  EXPECT_EQ(omp_target_memcpy(values, on_device, sizeof values, 0, 0, host, device), 0);
  EXPECT_INTS(values, 1111, 1222, 1333);
  EXPECT_INTS(on_host, 2111, 2222, 2333);
  EXPECT_INTS(shared, 3111, 3222, 3333);
  llvm_omp_target_free_device(on_device, device);
  llvm_omp_target_free_host(on_host, device);
  llvm_omp_target_free_shared(shared, device);
  return finish();
}
