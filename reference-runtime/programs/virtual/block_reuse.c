// A long loop reuses a few blocks, unless the environment asks for one iteration a thread.
// REQUIRES: virtual
// RUN: %build && %run reused
// RUN: env LIBOMPTARGET_REUSE_BLOCKS_FOR_HIGH_TRIP_COUNT=false %run
#include "../Inputs/expect.h"

#include <omp.h>

enum { THREADS = 8, BLOCKS = 10000 };

int main(int argc, char** argv) {
  int teams = 0, iterations = 0;
#pragma omp target teams distribute parallel for thread_limit(THREADS) reduction(max : teams)      \
    reduction(+ : iterations)
  for (int i = 0; i < THREADS * BLOCKS; i++) {
    teams = omp_get_num_teams();
    iterations++;
  }
  EXPECT(iterations == THREADS * BLOCKS);
  EXPECT(argc > 1 ? teams > 1 && teams < BLOCKS : teams == BLOCKS);
}
