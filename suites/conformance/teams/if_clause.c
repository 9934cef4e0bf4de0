// A teams construct whose if clause is false makes one team, still on the device.
// COVERS: launch.teams.if
// OPENMP: 5.2
#include "check.h"

int main(void) {
  require_device();
  volatile int unknown = 0;
  int no = unknown, teams = 0, on_host = 1;
#pragma omp target map(tofrom : teams, on_host)
#pragma omp teams if (no)
#pragma omp parallel num_threads(1)
  if (omp_get_team_num() == 0)
    teams = omp_get_num_teams(), on_host = omp_is_initial_device();
  EXPECT_EQ(teams, 1);
  EXPECT_FALSE(on_host);
  return finish();
}
