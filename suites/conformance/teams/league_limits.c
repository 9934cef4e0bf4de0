// A league keeps within num_teams and thread_limit, and outside it there is one team, numbered 0.
// COVERS: launch.teams.count, launch.teams.thread-limit, launch.teams.outside
#include "check.h"

int main(void) {
  require_device();
  int sizes[3] = {0}, threads[3] = {0}, outside[2] = {-9, -9};
#pragma omp target teams num_teams(2) thread_limit(3) map(tofrom : sizes, threads)
#pragma omp parallel num_threads(8)
  if (omp_get_thread_num() == 0) {
    int team = omp_get_team_num() < 2 ? omp_get_team_num() : 2;
    sizes[team] += omp_get_num_teams();
    threads[team] = omp_get_num_threads();
  }
  EXPECT_TRUE(sizes[0] == 1 || sizes[0] == 2);
  for (int team = 0; team < 3; team++) {
    EXPECT_EQ(sizes[team], team < sizes[0] ? sizes[0] : 0);
    EXPECT_TRUE(threads[team] <= 3);
  }

#pragma omp target map(from : outside)
  outside[0] = omp_get_num_teams(), outside[1] = omp_get_team_num();
  EXPECT_INTS(outside, 1, 0);
  EXPECT_EQ(omp_get_num_teams(), 1);
  EXPECT_EQ(omp_get_team_num(), 0);
  return finish();
}
