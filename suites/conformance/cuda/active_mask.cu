// The active mask holds the lanes in the same branch or round of a loop, and all of them after it.
// NVIDIA's hardware may split a warp further, so only a virtual GPU promises these exact masks.
// COVERS: cuda.active-mask
// REQUIRES: virtual
#include "support/kernels.h"

__global__ void observe(Mask* all) {
  int lane = threadIdx.x % warpSize;
  Mask* out = all + 8 * threadIdx.x;
  out[0] = __activemask();
  if (lane % 4 == 1)
    out[1] = __activemask();
  out[2] = __activemask();
  for (int round = 0; round < lane % 4; round++)
    out[3 + round] = __activemask();
  out[6] = __activemask();
  if (lane >= 20)
    return;
  out[7] = __activemask();
}

int main() {
  int warp = warp_size();
  Mask* all = shared_array<Mask>(8 * 128);
  observe<<<1, 128>>>(all);
  Mask whole = lanes_where(warp, [](int) { return true; });
  for (int id = 0; id < 128; id++) {
    const Mask* out = all + 8 * id;
    EXPECT_EQ(out[0], whole);
    EXPECT_EQ(out[1], id % 4 == 1 ? whole & 0x2222222222222222 : 0);
    EXPECT_EQ(out[2], whole);
    for (int round = 0; round < 3; round++)
      EXPECT_EQ(out[3 + round],
                lanes_where(warp, [&](int lane) { return round < id % 4 && round < lane % 4; }));
    EXPECT_EQ(out[6], whole);
    EXPECT_EQ(out[7], id % warp < 20 ? 0xfffff : 0);
  }
  return finish();
}
