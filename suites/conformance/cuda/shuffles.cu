// Each shuffle reads the lane that it should, for every width and for values of 32 and 64 bits.
// COVERS: cuda.shuffle
#include "support/kernels.h"

constexpr int kThreads = 128;

template <typename Type>
__global__ void exchange(Type* all, Type unit, int amount, int width) {
  Type own = unit * (threadIdx.x + 1), *out = all + 5 * threadIdx.x;
  out[0] = __shfl_sync(kAllLanes, own, threadIdx.x * 3 + amount, width);
  out[1] = __shfl_up_sync(kAllLanes, own, amount, width);
  out[2] = __shfl_down_sync(kAllLanes, own, amount, width);
  out[3] = __shfl_xor_sync(kAllLanes, own, amount, width);
  out[4] = __shfl_sync(kAllLanes, own, warpSize - 1);
}

template <typename Type>
void check(Type unit, int warp) {
  Type* out = shared_array<Type>(5 * kThreads);
  for (int width = 2; width <= warp; width *= 2) {
    for (int amount = 0; amount < warp; amount = 2 * amount + 1) {
      exchange<<<1, kThreads>>>(out, unit, amount, width);
      for (int id = 0; id < kThreads; id++) {
        int first = id - id % width, end = first + width;
        const int sources[] = {first + (id * 3 + amount) % width,
                               id - amount >= first ? id - amount : id,
                               id + amount < end ? id + amount : id,
                               (id ^ amount) < end ? id ^ amount : id, id | (warp - 1)};
        for (int kind = 0; kind < 5; kind++)
          EXPECT_REAL(out[5 * id + kind], unit * (sources[kind] + 1));
      }
    }
  }
}

int main() {
  int warp = warp_size();
  check(3, warp);
  check(0.5f, warp);
  check(0x100000003LL, warp);
  check(1 + 0x1p-40, warp);
  return finish();
}
