// If the device reports a bound on teams or on their threads, a later league keeps to it.
// COVERS: api.max-teams, api.teams-thread-limit
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int most_teams = -1, most_threads = -1, teams = 0, threads = 0;
#pragma omp target map(from : most_teams, most_threads)
  {
    most_teams = omp_get_max_teams();
    most_threads = omp_get_teams_thread_limit();
  }
#pragma omp target teams map(tofrom : teams, threads)
#pragma omp parallel
  if (omp_get_team_num() == 0 && omp_get_thread_num() == 0) {
    teams = omp_get_num_teams();
    threads = omp_get_num_threads();
  }
  EXPECT_TRUE(teams > 0 && (most_teams == 0 || teams <= most_teams));
  EXPECT_TRUE(threads > 0 && (most_threads == 0 || threads <= most_threads));
  return finish();
}
