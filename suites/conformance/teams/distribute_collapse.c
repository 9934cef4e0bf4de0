// With collapse, distribute deals the iterations of both loops to the teams, a chunk each in turn.
// COVERS: device.distribute.collapse, launch.teams.distribute.chunk
#include "check.h"

int main(void) {
  require_device();
  int owner[3][5] = {{0}}, teams = 1;
#pragma omp target teams num_teams(2) map(tofrom : owner, teams)
#pragma omp distribute collapse(2) dist_schedule(static, 2)
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 5; column++) {
      owner[row][column] += 100 + omp_get_team_num();
      if (row + column == 0)
        teams = omp_get_num_teams();
    }
  for (int i = 0; i < 15; i++)
    EXPECT_EQ(owner[i / 5][i % 5], 100 + i / 2 % teams);
  return finish();
}
