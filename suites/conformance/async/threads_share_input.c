// When many threads map the same data at once, each region finds it completely copied.
// COVERS: async.threads.same-data, map.reference-count.atomic
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

enum { n = 4096 };
static int table[n];

int main(void) {
  require_device();
  int wrong = 0;
  for (int i = 0; i < n; i++)
    table[i] = i + 1;
#pragma omp parallel for num_threads(8) reduction(+ : wrong)
  for (int round = 0; round < 800; round++) {
    int ends = 0;
#pragma omp target map(to : table) map(from : ends)
    ends = table[round] + table[n - 1];
    wrong += ends != round + 1 + n;
  }
  EXPECT_EQ(wrong, 0);
  EXPECT_FALSE(is_present(table));
  return finish();
}
