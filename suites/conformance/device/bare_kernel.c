// A bare kernel runs on every thread of exactly the grid it asks for, with the routines of ompx.h.
// COVERS: device.kernel.bare, device.ompx.grid, device.ompx.sync
// REQUIRES: gpu && llvm
// RUN: %build -fopenmp-extensions && %run
#include "check.h"

#include <ompx.h>

enum { BLOCKS = 3, THREADS = 100 };

int main(void) {
  int own[BLOCKS][THREADS] = {{0}}, opposite[BLOCKS][THREADS] = {{0}}, sizes[4] = {0};
#pragma omp target teams ompx_bare num_teams(BLOCKS) thread_limit(THREADS) map(own, opposite, sizes)
  {
    const int block = ompx_block_id_x(), thread = ompx_thread_id_x();
    own[block][thread] += 1000 * block + thread + 1;
    ompx_sync_block_acq_rel();
    opposite[block][thread] = own[block][THREADS - 1 - thread];
    ompx_sync_block(ompx_seq_cst);
    own[block][thread] = 0;
    if (block == 1 && thread == 1) {
      sizes[0] = ompx_grid_dim_x();
      sizes[1] = ompx_block_dim_x();
      sizes[2] = ompx_grid_dim_y();
      sizes[3] = ompx_block_dim_z();
    }
  }
  EXPECT_INTS(sizes, BLOCKS, THREADS, 1, 1);
  for (int block = 0; block < BLOCKS; block++)
    for (int thread = 0; thread < THREADS; thread++)
      EXPECT_EQ(opposite[block][thread], 1000 * block + THREADS - thread);
  return finish();
}
