// A combined target loop runs each iteration once and reduces over all teams, for any trip count.
// COVERS: launch.teams.distribute, launch.reduction
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  const int trip_counts[] = {0, 1, 33, 100003};
  for (int t = 0; t < 4; t++) {
    long long n = trip_counts[t], sum = 7;
#pragma omp target teams distribute parallel for reduction(+ : sum)
    for (long long i = 1; i <= n; i++)
      sum += i;
    EXPECT_EQ(sum, 7 + n * (n + 1) / 2);
  }
  return finish();
}
