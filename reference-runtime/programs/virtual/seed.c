// OFFCHECK_SEED chooses the order of threads and blocks, and a report names it.
// REQUIRES: virtual
// RUN: %build
// RUN: env OFFCHECK_SEED=1 %run > %t.first
// RUN: env OFFCHECK_SEED=1 %run > %t.again
// RUN: env OFFCHECK_SEED=2 %run > %t.other
// RUN: diff %t.first %t.again
// RUN: not diff %t.first %t.other > /dev/null
// RUN: env OFFCHECK_SEED=7 %run-aborts trap | FileCheck %s
// CHECK: offcheck: error: {{.*}}with OFFCHECK_SEED=7, block 2, thread 3 trapped
#include "../Inputs/expect_device.h"

enum { TEAMS = 4, THREADS = 40, N = TEAMS * THREADS };

int main(int argc, char** argv) {
  expect_device();
  int order[N], next = 0, sum = 0;
#pragma omp target teams distribute parallel for num_teams(TEAMS) thread_limit(THREADS)            \
    map(order, next)
  for (int i = 0; i < N; i++) {
    if (argc > 1 && i == 2 * THREADS + 3)
      __builtin_trap();
    order[__atomic_fetch_add(&next, 1, __ATOMIC_RELAXED)] = i;
  }
  for (int i = 0; i < N; i++) {
    printf("%d\n", order[i]);
    sum += order[i];
  }
  EXPECT(next == N && sum == N * (N - 1) / 2);
}
