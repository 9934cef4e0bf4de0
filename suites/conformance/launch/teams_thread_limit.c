// No team has more threads than the thread_limit clause of its teams construct allows.
// COVERS: launch.teams.thread-limit
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  for (int limit = 1; limit <= 3; limit++) {
    int most = 0;
#pragma omp target teams num_teams(2) thread_limit(limit) reduction(max : most)
#pragma omp parallel num_threads(8) reduction(max : most)
    most = omp_get_num_threads();
    EXPECT_TRUE(most >= 1);
    EXPECT_TRUE(most <= limit);
  }
  return finish();
}
