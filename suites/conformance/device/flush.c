// With a flush on both sides, the thread that counts itself last sees what all the others wrote.
// COVERS: device.flush
#include "check.h"

enum { MOST = 70 };

int main(void) {
  int parts[MOST] = {0}, arrived = 0, sum = 0, threads = 0;
#pragma omp target parallel num_threads(MOST) map(parts, arrived, sum, threads)
  {
    parts[omp_get_thread_num()] = omp_get_thread_num() + 1;
    int place;
#pragma omp flush
#pragma omp atomic capture
    place = ++arrived;
#pragma omp flush
    if (place == omp_get_num_threads()) {
      threads = place;
      for (int i = 0; i < MOST; i++)
        sum += parts[i];
    }
  }
  EXPECT_TRUE(threads >= 1);
  EXPECT_EQ(sum, threads * (threads + 1) / 2);
  return finish();
}
