// A reduction takes in the original value and every iteration, over one team or over the league.
// COVERS: launch.reduction, launch.reduction.threads, launch.teams.distribute
#include "check.h"

int main(void) {
  require_device();
  for (int n = 0; n <= 1002; n += 334) {
    int threads = 7, league = 9;
#pragma omp target map(tofrom : threads)
#pragma omp parallel for num_threads(4) reduction(+ : threads)
    for (int i = 1; i <= n; i++)
      threads += i;
#pragma omp target map(tofrom : league)
#pragma omp teams distribute parallel for num_teams(2) reduction(+ : league)
    for (int i = 1; i <= n; i++)
      league += i;
    EXPECT_EQ(threads, 7 + n * (n + 1) / 2);
    EXPECT_EQ(league, 9 + n * (n + 1) / 2);
  }
  return finish();
}
