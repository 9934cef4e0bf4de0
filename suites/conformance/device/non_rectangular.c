// A collapsed nest whose inner bounds depend on the outer variable runs exactly its iterations.
// COVERS: device.loop.non-rectangular
// OPENMP: 5.0
#include "check.h"

enum { N = 13 };

int main(void) {
  int visits[N][2 * N] = {{0}};
#pragma omp target parallel for collapse(2) num_threads(5) map(visits)
  for (int i = 0; i < N; i++)
    for (int j = 0; j < i; j++)
      visits[i][j] += 1;
#pragma omp target teams distribute parallel for collapse(2) num_teams(3) map(visits)
  for (int i = 0; i < N; i++)
    for (int j = i; j <= 2 * i + 1; j++)
      visits[i][j] += 20;
  for (int i = 0; i < N; i++)
    for (int j = 0; j < 2 * N; j++)
      EXPECT_EQ(visits[i][j], j < i ? 1 : j <= 2 * i + 1 ? 20 : 0);
  return finish();
}
