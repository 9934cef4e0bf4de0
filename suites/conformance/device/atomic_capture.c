// An atomic capture gives each thread the value from just before or just after its own update.
// COVERS: device.atomic.capture
#include "check.h"

enum { N = 150 };

int main(void) {
  short rising = 0;
  double falling = N;
  int slot = N, before[N + 1] = {0}, after[N + 1] = {0}, swapped[N + 1] = {0};
#pragma omp target parallel for num_threads(70) map(rising, falling, slot, before, after, swapped)
  for (int i = 0; i < N; i++) {
    short ticket;
    double left;
    int previous;
#pragma omp atomic capture
    ticket = rising++;
#pragma omp atomic capture
    left = falling -= 1;
#pragma omp atomic capture
    {
      previous = slot;
      slot = i;
    }
    before[ticket]++;
    after[(int)left]++;
    swapped[previous]++;
  }
  for (int i = 0; i <= N; i++) {
    EXPECT_EQ(before[i], i < N);
    EXPECT_EQ(after[i], i < N);
    EXPECT_EQ(swapped[i], i != slot);
  }
  return finish();
}
