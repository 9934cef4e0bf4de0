// A thread that waits by reading memory lets the others run, in its block and in later ones.
// REQUIRES: virtual
// RUN: %build -fopenmp-extensions && %run
// RUN: env OFFCHECK_SEED=3 %run
#include "../Inputs/expect.h"

#include <ompx.h>

// One thread of each wave takes part, and the last goes first.
enum { BLOCKS = 12, WAVES = 4, WAVE = 64 };

int main(void) {
  int turn = WAVES - 1, order[BLOCKS], next = 0;
#pragma omp target teams ompx_bare num_teams(1) thread_limit(WAVES* WAVE) map(turn, order, next)
  if (ompx_thread_id_x() % WAVE == 0) {
    const int me = ompx_thread_id_x() / WAVE;
    while (*(volatile int*)&turn != me) {
    }
    order[next++] = me;
    __atomic_store_n(&turn, me - 1, __ATOMIC_RELEASE);
  }
  for (int i = 0; i < WAVES; i++)
    EXPECT(order[i] == WAVES - 1 - i);

  turn = BLOCKS - 1;
  next = 0;
#pragma omp target teams ompx_bare num_teams(BLOCKS) thread_limit(1) map(turn, order, next)
  {
    const int me = ompx_block_id_x();
    while (__atomic_load_n(&turn, __ATOMIC_ACQUIRE) != me) {
    }
    order[next++] = me;
    __atomic_store_n(&turn, me - 1, __ATOMIC_RELEASE);
  }
  for (int i = 0; i < BLOCKS; i++)
    EXPECT(order[i] == BLOCKS - 1 - i);
}
