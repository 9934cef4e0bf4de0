// ompx_dyn_cgroup_mem gives each team memory of its own, which all of its threads share.
// COVERS: device.dynamic-shared
// REQUIRES: gpu && llvm
// RUN: %build -fopenmp-extensions && %run
#include "check.h"

enum { TEAMS = 3, N = 2000 };

int main(void) {
  int reversed[TEAMS][N];
#pragma omp target teams num_teams(TEAMS) ompx_dyn_cgroup_mem(N * sizeof(int)) map(from : reversed)
#pragma omp parallel
  {
    int* buffer = llvm_omp_target_dynamic_shared_alloc();
#pragma omp for
    for (int i = 0; i < N; i++)
      buffer[i] = 10000 * omp_get_team_num() + i + 1;
#pragma omp for
    for (int i = 0; i < N; i++)
      reversed[omp_get_team_num()][i] = buffer[N - 1 - i];
  }
  for (int team = 0; team < TEAMS; team++)
    for (int i = 0; i < N; i++)
      EXPECT_EQ(reversed[team][i], 10000 * team + N - i);
  return finish();
}
