// Ordered regions run in the order of their iterations, and a doacross loop meets its dependences.
// COVERS: device.ordered, device.ordered.doacross
// OPENMP: 5.2
#include "check.h"

enum { N = 75, SIDE = 8 };

#define IN_ORDER(directive)                                                                        \
  _Pragma(directive) for (int i = 0; i < N; i++) {                                                 \
    _Pragma("omp ordered") order[next++] = i;                                                      \
  }

int main(void) {
  for (int threads = 1; threads <= 67; threads += 33) {
    int order[4 * N], next = 0, paths[SIDE][SIDE] = {{0}};
#pragma omp target parallel num_threads(threads) map(from : order) map(next, paths)
    {
      IN_ORDER("omp for ordered schedule(static)")
      IN_ORDER("omp for ordered schedule(static, 2)")
      IN_ORDER("omp for ordered schedule(dynamic, 3)")
      IN_ORDER("omp for ordered schedule(guided)")
#pragma omp for ordered(2) schedule(static, 1)
      for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++) {
#pragma omp ordered doacross(sink : i - 1, j) doacross(sink : i, j - 1)
          paths[i][j] = i && j ? paths[i - 1][j] + paths[i][j - 1] : 1;
#pragma omp ordered doacross(source:)
        }
    }
    EXPECT_EQ(next, 4 * N);
    for (int i = 0; i < 4 * N; i++)
      EXPECT_EQ(order[i], i % N);
    EXPECT_INTS(paths[SIDE - 1], 1, 8, 36, 120, 330, 792, 1716, 3432);
  }
  return finish();
}
