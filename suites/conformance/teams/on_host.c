// A teams construct outside any target region makes a league on the host, with the host's data.
// COVERS: launch.teams.on-host
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int seen[2] = {11, 12}, teams = 0;
#pragma omp teams num_teams(2)
#pragma omp parallel num_threads(1)
  {
    seen[omp_get_team_num()] += omp_is_initial_device() ? 100 : 5000;
    if (omp_get_team_num() == 0)
      teams = omp_get_num_teams();
  }
  EXPECT_TRUE(teams == 1 || teams == 2);
  EXPECT_INTS(seen, 111, teams == 2 ? 112 : 12);
  EXPECT_EQ(omp_get_num_teams(), 1);
  return finish();
}
