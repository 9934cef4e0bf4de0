// Under the monotonic modifier each thread runs its iterations in increasing order, and under any
// modifier each iteration runs once.
// COVERS: device.loop.schedule-modifiers
#include "check.h"

enum { N = 211 };

#define RISING(directive)                                                                          \
  previous = -1;                                                                                   \
  _Pragma(directive) for (int i = 0; i < N; i++) {                                                 \
    rising[i] += i > previous;                                                                     \
    previous = i;                                                                                  \
  }
#define ANY_ORDER(directive) _Pragma(directive) for (int i = 0; i < N; i++) visits[i] += i + 1;

int main(void) {
  int rising[N + 1] = {0}, visits[N + 1] = {0};
#pragma omp target parallel num_threads(5) map(rising, visits)
  {
    int previous;
    RISING("omp for schedule(monotonic : static, 3)")
    RISING("omp for schedule(monotonic : dynamic, 2)")
    RISING("omp for schedule(monotonic : guided)")
    ANY_ORDER("omp for schedule(nonmonotonic : dynamic, 2)")
    ANY_ORDER("omp for schedule(nonmonotonic : guided)")
    ANY_ORDER("omp for simd schedule(simd, nonmonotonic : dynamic, 3)")
  }
  for (int i = 0; i <= N; i++) {
    EXPECT_EQ(rising[i], i < N ? 3 : 0);
    EXPECT_EQ(visits[i], i < N ? 3 * (i + 1) : 0);
  }
  return finish();
}
