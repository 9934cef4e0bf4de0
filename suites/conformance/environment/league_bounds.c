// OMP_NUM_TEAMS and OMP_TEAMS_THREAD_LIMIT bound a league that has no clause for them.
// COVERS: env.num-teams, env.teams-thread-limit
// OPENMP: 5.1
// RUN: %build && env OMP_NUM_TEAMS=3 OMP_TEAMS_THREAD_LIMIT=2 %run
#include "check.h"

int main(void) {
  require_device();
  int teams = 0, threads = 0;
#pragma omp teams reduction(max : teams, threads)
#pragma omp parallel num_threads(4) reduction(max : teams, threads)
  {
    teams = omp_get_num_teams();
    threads = omp_get_num_threads();
  }
  EXPECT_TRUE(teams >= 1 && teams <= 3);
  EXPECT_TRUE(threads >= 1 && threads <= 2);
  EXPECT_EQ(omp_get_max_teams(), 3);
  EXPECT_EQ(omp_get_teams_thread_limit(), 2);
  return finish();
}
