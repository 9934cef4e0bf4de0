// A bare grid and its blocks have up to three dimensions. A block that is too large is refused.
// REQUIRES: virtual
// RUN: %build -fopenmp-extensions && %run 7
// RUN: %run-aborts 35 | FileCheck %s
// CHECK: offcheck: error: {{.*}}a block of this kernel cannot have 1050 threads; the most is 1024
#include "../Inputs/expect_device.h"

#include <ompx.h>

int main(int argc, char** argv) {
  expect_device();
  int depth = atoi(argv[1]);
  static int sizes[4][3][2][7][6][5];
#pragma omp target teams ompx_bare num_teams(2, 3, 4) thread_limit(5, 6, depth) map(sizes)
  {
    int digits = 0;
    for (int axis = 0; axis < 3; axis++)
      digits = 100 * digits + 10 * ompx_grid_dim(axis) + ompx_block_dim(axis);
    sizes[ompx_block_id_z()][ompx_block_id_y()][ompx_block_id_x()][ompx_thread_id_z()]
         [ompx_thread_id_y()][ompx_thread_id_x()] += digits;
  }
  for (size_t i = 0; i < sizeof sizes / sizeof(int); i++)
    EXPECT(((int*)sizes)[i] == 253647);
}
