// With two bounds in num_teams, the number of teams lies between them.
// COVERS: launch.teams.count.range
// OPENMP: 5.1
// RUN: %build
// RUN: env KMP_TEAMS_THREAD_LIMIT=8 %run
#include "check.h"

// Without that variable, libomp limits a league on the CPU to the machine's number of cores.

int main(void) {
  require_device();
  int teams = 0;
#pragma omp target teams num_teams(3 : 5) map(tofrom : teams)
  if (omp_get_team_num() == 0)
    teams = omp_get_num_teams();
  EXPECT_TRUE(teams >= 3);
  EXPECT_TRUE(teams <= 5);
  return finish();
}
