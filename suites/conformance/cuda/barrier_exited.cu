// A barrier does not wait for threads that have returned, whether whole warps or single lanes.
// COVERS: cuda.barrier
#include "support/kernels.h"

__global__ void pass_on(int* out, int* counts) {
  __shared__ int values[256];
  int id = threadIdx.x;
  if (id < 70 || id >= 170)
    return;
  values[id] = 1000 + id;
  __syncthreads();
  out[id] = values[239 - id];
  counts[id] = __syncthreads_count(1);
}

int main() {
  int* out = shared_array<int>(256, -1);
  int* counts = shared_array<int>(256, -1);
  pass_on<<<1, 256>>>(out, counts);
  for (int id = 0; id < 256; id++) {
    bool stayed = id >= 70 && id < 170;
    EXPECT_EQ(out[id], stayed ? 1239 - id : -1);
    EXPECT_EQ(counts[id], stayed ? 100 : -1);
  }
  return finish();
}
