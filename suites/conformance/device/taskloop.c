// A taskloop runs each iteration once, in as many tasks as its clauses ask for.
// COVERS: device.taskloop, device.taskloop.lastprivate
#include "check.h"

enum { N = 50 };

int main(void) {
  int by_count[N] = {0}, by_grain[N] = {0}, down[N] = {0}, last = 0, none = 0;
#pragma omp target parallel num_threads(4) map(by_count, by_grain, down, last, none)
#pragma omp single
  {
    // Each task numbers its own iterations from 1.
    int position = 0;
#pragma omp taskloop num_tasks(7) firstprivate(position)
    for (int i = 0; i < N; i++)
      by_count[i] += ++position;
#pragma omp taskloop grainsize(6) firstprivate(position)
    for (int i = 0; i < N; i++)
      by_grain[i] += ++position;
#pragma omp taskloop num_tasks(2 * N) lastprivate(last)
    for (long i = N - 1; i >= 0; i -= 2)
      last = down[i] += (int)i + 100;
#pragma omp taskloop
    for (int i = 0; i < none; i++)
      down[i] = -1;
  }
  int tasks = 0;
  for (int i = 0; i < N; i++) {
    tasks += by_count[i] == 1;
    EXPECT_TRUE(by_count[i] == 1 || (i > 0 && by_count[i] == by_count[i - 1] + 1));
    if (i == N - 1 || by_grain[i + 1] == 1)
      EXPECT_TRUE(by_grain[i] >= 6 && by_grain[i] < 12);
    EXPECT_EQ(down[i], i % 2 ? i + 100 : 0);
  }
  EXPECT_EQ(tasks, 7);
  EXPECT_EQ(last, 101);
  return finish();
}
