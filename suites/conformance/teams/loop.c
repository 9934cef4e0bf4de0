// A loop construct runs each iteration once over the league or the team, and reduces over them all.
// COVERS: loop.teams, loop.parallel, loop.reduction
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  enum { n = 101 };
  int visits[n + 1] = {0}, league = 7, team = 9;
#pragma omp target teams loop num_teams(2) reduction(+ : league) map(tofrom : visits)
  for (int i = 0; i < n; i++) {
    visits[i] += 1;
    league += i;
  }
#pragma omp target parallel num_threads(4) map(tofrom : visits, team)
#pragma omp loop reduction(+ : team)
  for (int i = 0; i < n; i++) {
    visits[i] += 20;
    team += i;
  }
  for (int i = 0; i <= n; i++)
    EXPECT_EQ(visits[i], i < n ? 21 : 0);
  EXPECT_EQ(league, 5057);
  EXPECT_EQ(team, 5059);
  return finish();
}
