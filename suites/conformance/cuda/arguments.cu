// Arguments of every size arrive, whatever padding lies between them.
// COVERS: cuda.arguments
#include "support/kernels.h"

__global__ void mixed(char a, double b, short c, double* out, bool d, float e, char f, long long g,
                      int h, char i) {
  double values[] = {(double)a, b,         (double)c, (double)d, e,
                     (double)f, (double)g, (double)h, (double)i};
  for (int at = 0; at < 9; at++)
    out[at] = values[at];
}

int main() {
  double* out = shared_array<double>(9);
  mixed<<<1, 1>>>(11, 2.5, -300, out, true, 4.25f, 66, 1LL << 40, -77777, 99);
  const double expected[] = {11, 2.5, -300, 1, 4.25, 66, 0x1p40, -77777, 99};
  for (int at = 0; at < 9; at++)
    EXPECT_REAL(out[at], expected[at]);
  return finish();
}
