// The default clause of teams makes the variables that no clause names private or firstprivate.
// COVERS: launch.teams.default
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int x = 11, seen[2] = {0};
#pragma omp target map(tofrom : x, seen)
#pragma omp teams num_teams(2) default(firstprivate) shared(seen)
  {
    x += 100 * (omp_get_team_num() + 1);
    seen[omp_get_team_num()] = x;
  }
  EXPECT_INTS(seen, 111, 211);
  EXPECT_EQ(x, 11);
#pragma omp target map(tofrom : x, seen)
#pragma omp teams num_teams(2) default(private) shared(seen)
  {
    x = 31 + omp_get_team_num();
    seen[omp_get_team_num()] = x;
  }
  EXPECT_INTS(seen, 31, 32);
  EXPECT_EQ(x, 11);
  return finish();
}
