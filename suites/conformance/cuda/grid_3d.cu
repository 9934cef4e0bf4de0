// Each thread of a 3-D grid of 3-D blocks runs once, and sees its place and the sizes.
// COVERS: cuda.grid
#include "support/kernels.h"

struct Seen {
  int visits;
  uint3 thread, block;
  dim3 threads, blocks;
};

__global__ void look(Seen* all) {
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  Seen& seen = all[block * blockDim.x * blockDim.y * blockDim.z + thread];
  seen = {seen.visits + 1, threadIdx, blockIdx, blockDim, gridDim};
}

static int digits(uint3 value) {
  return value.x * 100 + value.y * 10 + value.z;
}

static int place(unsigned index, dim3 size) {
  return digits({index % size.x, index / size.x % size.y, index / size.x / size.y});
}

static void check(dim3 blocks, dim3 threads, int block_count, int thread_count) {
  int count = block_count * thread_count;
  Seen* seen = shared_array<Seen>(count + 1);
  look<<<blocks, threads>>>(seen);
  for (int i = 0; i < count; i++) {
    EXPECT_EQ(seen[i].visits, 1);
    EXPECT_EQ(digits(seen[i].thread), place(i % thread_count, threads));
    EXPECT_EQ(digits(seen[i].block), place(i / thread_count, blocks));
    EXPECT_EQ(digits(seen[i].threads), digits(threads));
    EXPECT_EQ(digits(seen[i].blocks), digits(blocks));
  }
  EXPECT_EQ(seen[count].visits, 0);
}

int main() {
  check(dim3(2, 3, 4), dim3(7, 5, 3), 24, 105);
  check(dim3(3, 2), dim3(4, 9), 6, 36);
  check(5, 7, 5, 7);
  check(dim3(), dim3(), 1, 1);
  return finish();
}
