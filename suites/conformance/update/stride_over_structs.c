// A strided section of an array of structs moves whole elements.
// COVERS: update.stride.struct-elements
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Point {
  int xyz[3];
};

int main(void) {
  require_device();
  struct Point points[4] = {{{1, 2, 3}}, {{4, 5, 6}}, {{7, 8, 9}}, {{10, 11, 12}}};
#pragma omp target data map(alloc : points)
  {
    for (int i = 0; i < 4; i++)
      device_fill(points[i].xyz, 3, 101 + 3 * i);
#pragma omp target update from(points[1 : 2 : 2])
  }
  EXPECT_INTS(points[0].xyz, 1, 2, 3);
  EXPECT_INTS(points[1].xyz, 104, 105, 106);
  EXPECT_INTS(points[2].xyz, 7, 8, 9);
  EXPECT_INTS(points[3].xyz, 110, 111, 112);
  return finish();
}
