// A league has the number of teams that num_teams asks for, and each team number occurs once.
// COVERS: launch.teams.count
// OPENMP: 5.1
// RUN: %build
// RUN: env KMP_TEAMS_THREAD_LIMIT=8 %run
#include "check.h"

// Without that variable, libomp limits a league on the CPU to the machine's number of cores.

int main(void) {
  require_device();
  int visits[5] = {0}, teams = 0;
#pragma omp target teams num_teams(4) map(tofrom : visits, teams)
  {
    visits[omp_get_team_num() < 4 ? omp_get_team_num() : 4]++;
    if (omp_get_team_num() == 0)
      teams = omp_get_num_teams();
  }
  EXPECT_EQ(teams, 4);
  EXPECT_INTS(visits, 1, 1, 1, 1, 0);

// A later region without a teams construct is not affected.
#pragma omp target map(from : teams)
  teams = omp_get_num_teams();
  EXPECT_EQ(teams, 1);
  return finish();
}
