// An atomic compare stores only if its condition holds, and can tell whether it did.
// COVERS: device.atomic.compare
// OPENMP: 5.1
#include "check.h"

enum { N = 150 };

int main(void) {
  int largest = -5, owner = -1, untouched = 77, won[N];
  double least = 1000;
#pragma omp target parallel for num_threads(70) map(largest, least, owner, untouched)              \
    map(from : won)
  for (int i = 0; i < N; i++) {
    const int value = i * 7 % N;
    const double real = value + 0.5;
    int stored;
#pragma omp atomic compare
    largest = largest < value ? value : largest;
#pragma omp atomic compare
    if (least > real) {
      least = real;
    }
#pragma omp atomic compare
    untouched = untouched == 78 ? i : untouched;
#pragma omp atomic compare capture
    {
      stored = owner == -1;
      if (stored) {
        owner = i;
      }
    }
    won[i] = stored != 0;
  }
  EXPECT_EQ(largest, N - 1);
  EXPECT_REAL(least, 0.5);
  EXPECT_EQ(untouched, 77);
  EXPECT_TRUE(owner >= 0 && owner < N);
  for (int i = 0; i < N; i++)
    EXPECT_EQ(won[i], i == owner);
  return finish();
}
