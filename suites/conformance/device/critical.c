// One thread at a time is in the critical regions of a name, and atomic updates are never lost.
// COVERS: device.critical, device.atomic
#include "check.h"

BEGIN_DECLARE_TARGET
// The wait between the read and the write gives an intruder its chance.
static void add_slowly(volatile int* total, int amount) {
  const int before = *total;
  for (int look = 0; look < 20 && *total == before; look++) {
  }
  *total = before + amount;
}
#pragma omp end declare target

int main(void) {
  int threads = 0, unnamed = 0, named = 0, tickets = 0, holders[70] = {0};
  double halves = 0;
#pragma omp target parallel num_threads(70) map(threads, unnamed, named, tickets, holders, halves)
  {
    int ticket;
#pragma omp atomic capture
    ticket = tickets++;
    holders[ticket]++;
#pragma omp atomic
    halves += 0.5;
#pragma omp critical
    add_slowly(&unnamed, 3);
    if (omp_get_thread_num() % 2 == 0) {
#pragma omp critical(name)
      add_slowly(&named, 5);
    } else {
#pragma omp critical(name)
      add_slowly(&named, 500);
    }
    if (omp_get_thread_num() == 0)
      threads = omp_get_num_threads();
  }
  EXPECT_EQ(unnamed, 3 * threads);
  EXPECT_EQ(named, 5 * ((threads + 1) / 2) + 500 * (threads / 2));
  EXPECT_REAL(halves, 0.5 * threads);
  for (int ticket = 0; ticket < 70; ticket++)
    EXPECT_EQ(holders[ticket], ticket < threads);
  return finish();
}
