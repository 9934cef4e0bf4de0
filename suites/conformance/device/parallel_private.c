// A team has at most the threads asked for, each with its own number and its own private items.
// COVERS: device.parallel.threads, device.parallel.private
#include "check.h"

enum { MOST = 37 };

int main(void) {
  int threads = 0, seen[MOST + 1][3] = {{0}}, after[3] = {0};
#pragma omp target map(threads, seen, after)
  {
    int scratch = 11, start = 200, pair[2] = {3000, 4000};
#pragma omp parallel num_threads(MOST) private(scratch) firstprivate(start, pair)
    {
      const int me = omp_get_thread_num();
      scratch = me + 1;
      start += me;
      pair[me % 2] += me;
#pragma omp barrier
      int* row = seen[me < MOST ? me : MOST];
      row[0] += scratch;
      row[1] += start;
      row[2] += pair[0] + pair[1];
      if (me == 0)
        threads = omp_get_num_threads();
    }
    after[0] = scratch;
    after[1] = start;
    after[2] = pair[1];
  }
  EXPECT_TRUE(threads >= 1 && threads <= MOST);
  for (int me = 0; me <= MOST; me++) {
    if (me < threads)
      EXPECT_INTS(seen[me], me + 1, 200 + me, 7000 + me);
    else
      EXPECT_INTS(seen[me], 0, 0, 0);
  }
  EXPECT_INTS(after, 11, 200, 4000);
  return finish();
}
