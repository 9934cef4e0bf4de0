// Deferred regions that one construct makes, each with another section of an array, keep their own.
// COVERS: async.nowait.sections
#include "check.h"
#include "slow.h"

int main(void) {
  require_device();
  int list[7] = {1, 2, 3, 4, 5, 6, 7}, gate = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : gate)
    take_a_while();
    for (int length = 1, first = 0; length <= 3; first += length++) {
      int* part = &list[first];
#pragma omp target nowait depend(in : gate) map(tofrom : part[0 : length])
      for (int i = 0; i < length; i++)
        part[i] += 100 * length;
    }
  }
  EXPECT_INTS(list, 101, 202, 203, 304, 305, 306, 7);
  return finish();
}
