// With order(concurrent), each iteration of distribute still runs once.
// COVERS: device.distribute.order
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int list[6] = {1, 2, 3, 4, 5, 6};
#pragma omp target teams num_teams(2) map(tofrom : list)
#pragma omp distribute order(concurrent)
  for (int i = 0; i < 5; i++)
    list[i] += 10;
#pragma omp target teams distribute parallel for num_teams(2) order(concurrent) map(tofrom : list)
  for (int i = 1; i < 6; i++)
    list[i] += 200;
  EXPECT_INTS(list, 11, 212, 213, 214, 215, 206);
  return finish();
}
