// Each team has its own copy of a private or firstprivate item, and all share a shared one.
// COVERS: launch.teams.private
#include "check.h"

int main(void) {
  require_device();
  int own = 11, first[1] = {200}, seen[2] = {0}, teams = 0;
#pragma omp target map(tofrom : own, first, seen, teams)
#pragma omp teams num_teams(2) private(own) firstprivate(first) shared(seen, teams)
  {
    int team = omp_get_team_num();
    own = 1000 * (team + 1);
    first[0] += team + 1;
    seen[team] = own + first[0];
    if (team == 0)
      teams = omp_get_num_teams();
  }
  EXPECT_INTS(seen, 1201, teams == 2 ? 2202 : 0);
  EXPECT_EQ(own, 11);
  EXPECT_EQ(first[0], 200);
  return finish();
}
