// Loops with unsigned and 64-bit variables, steps and collapse run exactly their iterations.
// COVERS: device.loop.types, device.loop.collapse
#include "check.h"

#include <stdint.h>

enum { N = 60 };

#define LOOPS(directive)                                                                           \
  _Pragma(directive) for (uint32_t i = top32 - N; i < top32; i++) visits[0][top32 - 1 - i]++;      \
  _Pragma(directive) for (uint64_t i = top64; i > top64 - N; i--) visits[1][top64 - i]++;          \
  _Pragma(directive) for (int64_t i = -step * 30; i < step * 30; i += step)                        \
      visits[2][i / step + 30]++;                                                                  \
  _Pragma(directive) for (int16_t i = 120; i > -120; i -= 4) visits[3][(120 - i) / 4]++;

int main(void) {
  uint32_t top32 = UINT32_MAX;
  uint64_t top64 = UINT64_MAX;
  int64_t step = INT64_C(1) << 40;
  int visits[4][N] = {{0}};
#pragma omp target parallel num_threads(7) map(visits)
  {
    LOOPS("omp for schedule(static)")
    LOOPS("omp for schedule(static, 100)")
    LOOPS("omp for schedule(dynamic, 3)")
  }
#pragma omp target teams distribute parallel for collapse(2) map(visits)
  for (int64_t row = 3; row >= 0; row--)
    for (uint64_t i = top64 - N; i < top64; i++)
      visits[row][top64 - 1 - i] += 10;
  for (int row = 0; row < 4; row++)
    for (int i = 0; i < N; i++)
      EXPECT_EQ(visits[row][i], 13);
  return finish();
}
