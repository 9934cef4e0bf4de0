// A kernel with launch bounds runs with a block of that size or a smaller one, up to the largest.
// COVERS: cuda.launch-bounds
#include "support/kernels.h"

template <int kBound>
__global__ void __launch_bounds__(kBound) count_threads(int* counts) {
  int count = __syncthreads_count(1);
  if (threadIdx.x == blockDim.x - 1 && threadIdx.y == blockDim.y - 1)
    counts[blockIdx.x] = count;
}

int main() {
  int* counts = shared_array<int>(6, -1);
  count_threads<96><<<2, 96>>>(counts);
  count_threads<96><<<1, 5>>>(counts + 2);
  count_threads<96><<<1, dim3(12, 8)>>>(counts + 3);
  count_threads<1024><<<1, 1024>>>(counts + 4);
  EXPECT_INTS(counts, 96, 96, 5, 96, 1024, -1);
  return finish();
}
