// Under a static schedule with the simd modifier and a chunk size, each iteration runs once.
// COVERS: device.loop.schedule-modifiers
#include "check.h"

int main(void) {
  int visits[21] = {0};
#pragma omp target parallel for simd num_threads(3) schedule(simd : static, 4) map(visits)
  for (int i = 0; i < 20; i++)
    visits[i] += 100 + i;
  for (int i = 0; i <= 20; i++)
    EXPECT_EQ(visits[i], i < 20 ? 100 + i : 0);
  return finish();
}
