// Under every schedule each iteration runs once, and lastprivate takes the last one's value.
// COVERS: device.loop.schedules, device.loop.lastprivate, device.loop.empty
#include "check.h"

enum { N = 211, LOOPS = 8 };

#define LOOP(number, directive)                                                                    \
  _Pragma(directive) for (int i = 0; i < count; i++) {                                             \
    visits[number][i]++;                                                                           \
    owners[number][i] = omp_get_thread_num();                                                      \
    last = 1000 * (number) + i;                                                                    \
  }                                                                                                \
  _Pragma("omp single") lasts[number] = last;

static void check(int count, int wanted, omp_sched_t at_run_time) {
  int visits[LOOPS][N] = {{0}}, owners[LOOPS][N], lasts[LOOPS], last = 0, threads = 0;
#pragma omp target map(visits, last, threads) map(from : owners, lasts)
  {
    omp_set_schedule(at_run_time, 5);
#pragma omp parallel num_threads(wanted)
    {
      if (omp_get_thread_num() == 0)
        threads = omp_get_num_threads();
      LOOP(0, "omp for lastprivate(last) schedule(static)")
      LOOP(1, "omp for lastprivate(last) schedule(static, 3)")
      LOOP(2, "omp for lastprivate(last) schedule(monotonic : dynamic)")
      LOOP(3, "omp for lastprivate(last) schedule(monotonic : dynamic, 7)")
      LOOP(4, "omp for lastprivate(last) schedule(guided, 2)")
      LOOP(5, "omp for lastprivate(last) schedule(auto)")
      LOOP(6, "omp for lastprivate(last) schedule(monotonic : runtime)")
      LOOP(7, "omp for simd lastprivate(last) schedule(static, 4)")
    }
  }
  for (int loop = 0; loop < LOOPS; loop++) {
    for (int i = 0; i < N; i++)
      EXPECT_EQ(visits[loop][i], i < count);
    if (count > 0)
      EXPECT_EQ(lasts[loop], 1000 * loop + count - 1);
  }
  for (int i = 0; i < count; i++) {
    EXPECT_EQ(owners[1][i], i / 3 % threads);
    EXPECT_EQ(owners[3][i], owners[3][i - i % 7]);
    if (at_run_time == omp_sched_static)
      EXPECT_EQ(owners[6][i], i / 5 % threads);
  }
}

int main(void) {
  check(N, 1, omp_sched_static);
  check(N, 6, omp_sched_static);
  check(N, 70, omp_sched_dynamic);
  check(N, 6, omp_sched_guided);
  check(4, 6, omp_sched_auto);
  check(1, 6, omp_sched_static);
  check(0, 6, omp_sched_dynamic);
  return finish();
}
