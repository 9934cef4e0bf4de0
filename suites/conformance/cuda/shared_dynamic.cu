// The third launch argument sizes extern __shared__ memory, which is apart from the static kind.
// COVERS: cuda.shared-dynamic
#include "support/kernels.h"

extern __shared__ double dynamic[];
extern __shared__ char same_memory[];

__global__ void rotate(double* out, int count, int* aliases) {
  __shared__ char fixed[3];
  if (threadIdx.x < 3)
    fixed[threadIdx.x] = 10 + threadIdx.x;
  for (int i = threadIdx.x; i < count; i += blockDim.x)
    dynamic[i] = blockIdx.x * count + i;
  __syncthreads();
  for (int i = threadIdx.x; i < count; i += blockDim.x)
    out[blockIdx.x * count + i] = dynamic[(i + 1) % count] + fixed[i % 3];
  // Through memory, as a compiler may take two names for two objects.
  void* volatile first = dynamic;
  if (threadIdx.x == 0)
    aliases[blockIdx.x] = first == same_memory;
}

static void check(int count) {
  double* out = shared_array<double>(3 * count);
  int* aliases = shared_array<int>(3);
  rotate<<<3, 96, count * sizeof(double)>>>(out, count, aliases);
  for (int block = 0; block < 3; block++)
    for (int i = 0; i < count; i++)
      EXPECT_REAL(out[block * count + i], block * count + (i + 1) % count + 10 + i % 3);
  EXPECT_INTS(aliases, 1, 1, 1);
}

int main() {
  check(5);
  check(4096);
  return finish();
}
