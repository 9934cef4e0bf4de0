// Blocks are spread over the cores that the process may use.
// REQUIRES: virtual
// RUN: %build -fopenmp-extensions && %run
#include "../Inputs/expect.h"

#include <ompx.h>
#include <sched.h>

int main() {
  cpu_set_t cores;
  EXPECT(sched_getaffinity(0, sizeof cores, &cores) == 0);
  // A core keeps 128 unfinished blocks at most. These wait until all have started, which takes two.
  int blocks = CPU_COUNT(&cores) > 1 ? 129 : 128, started = 0, finished = 0;
#pragma omp target teams ompx_bare num_teams(blocks) thread_limit(1) map(started, finished)
  {
    __atomic_fetch_add(&started, 1, __ATOMIC_RELAXED);
    while (__atomic_load_n(&started, __ATOMIC_RELAXED) < blocks) {
    }
    __atomic_fetch_add(&finished, 1, __ATOMIC_RELAXED);
  }
  EXPECT(finished == blocks);
}
