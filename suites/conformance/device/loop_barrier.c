// A static schedule deals its chunks to the threads in turn, and no thread leaves the loop until
// all of its iterations are done.
// COVERS: launch.loop.static-chunk, launch.loop.barrier
#include "check.h"

enum { N = 1000 };

int main(void) {
  int owner[N], mirror[N], threads = 0;
  for (int i = 0; i < N; i++)
    owner[i] = -1;
#pragma omp target parallel num_threads(6) map(to : owner) map(from : mirror) map(threads)
  {
#pragma omp for schedule(static, 7)
    for (int i = 0; i < N; i++)
      owner[i] = 100 + omp_get_thread_num();
#pragma omp for schedule(static) nowait
    for (int i = 0; i < N; i++)
      mirror[i] = owner[N - 1 - i];
    if (omp_get_thread_num() == 0)
      threads = omp_get_num_threads();
  }
  for (int i = 0; i < N; i++)
    EXPECT_EQ(mirror[N - 1 - i], 100 + i / 7 % threads);
  return finish();
}
