// A deferred enter data, update or exit data has taken effect by the next taskwait.
// COVERS: async.nowait.data
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int list[2] = {11, 12};
#pragma omp target enter data nowait map(to : list)
#pragma omp taskwait
  EXPECT_DEVICE_INTS(list, 11, 12);
  list[0] = 21, list[1] = 22;
#pragma omp target update nowait to(list[1 : 1])
#pragma omp taskwait
  EXPECT_DEVICE_INTS(list, 11, 22);
  device_fill(list, 2, 31);
#pragma omp target update nowait from(list[0 : 1])
#pragma omp taskwait
  EXPECT_INTS(list, 31, 22);
#pragma omp target exit data nowait map(from : list)
#pragma omp taskwait
  EXPECT_INTS(list, 31, 32);
  EXPECT_FALSE(is_present(list));
  return finish();
}
