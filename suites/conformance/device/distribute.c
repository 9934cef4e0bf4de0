// distribute gives each iteration to one team, and deals the chunks of dist_schedule in turn.
// COVERS: device.distribute, launch.teams.distribute.chunk, device.distribute.lastprivate
#include "check.h"

enum { N = 203 };

int main(void) {
  int owner[N], teams = 0, last = 0;
#pragma omp target teams num_teams(3) map(from : owner) map(teams, last)
#pragma omp distribute dist_schedule(static, 4) lastprivate(last)
  for (int i = 0; i < N; i++) {
    owner[i] = omp_get_team_num();
    last = 2 * i;
    if (i == 0)
      teams = omp_get_num_teams();
  }
  EXPECT_EQ(last, 2 * (N - 1));
  for (int i = 0; i < N; i++)
    EXPECT_EQ(owner[i], i / 4 % teams);

  // With fewer iterations than teams, than threads, and than a chunk.
  const int counts[] = {0, 1, 2, 17, N};
  for (int which = 0; which < 5; which++) {
    int count = counts[which], visits[N] = {0};
#pragma omp target teams distribute num_teams(3) map(visits)
    for (int i = 0; i < count; i++)
      visits[i] += 1;
#pragma omp target teams distribute parallel for num_teams(3) thread_limit(5) map(visits)          \
    dist_schedule(static, 20) schedule(static, 3)
    for (int i = 0; i < count; i++)
      visits[i] += 10;
#pragma omp target teams distribute parallel for num_teams(3) thread_limit(5) map(visits)          \
    schedule(dynamic, 2)
    for (int i = 0; i < count; i++)
      visits[i] += 100;
    for (int i = 0; i < N; i++)
      EXPECT_EQ(visits[i], i < count ? 111 : 0);
  }
  return finish();
}
