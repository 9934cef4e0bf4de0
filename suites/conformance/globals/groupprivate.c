// Each team has its own copy of a groupprivate variable, which its threads share.
// COVERS: groupprivate.per-team
// OPENMP: 6.0
#include "check.h"

int tally;
#pragma omp groupprivate(tally)

int main(void) {
  require_device();
  int seen[4] = {0}, teams = 0;
  tally = 11;
#pragma omp target teams num_teams(4) map(tofrom : seen, teams)
  {
    tally = 100 * (omp_get_team_num() + 1);
#pragma omp parallel for num_threads(4)
    for (int i = 0; i < 8; i++) {
#pragma omp atomic
      tally++;
    }
    seen[omp_get_team_num()] = tally;
    if (omp_get_team_num() == 0)
      teams = omp_get_num_teams();
  }
  EXPECT_EQ(teams, 4);
  EXPECT_INTS(seen, 108, 208, 308, 408);
  EXPECT_EQ(tally, 11);
  return finish();
}
