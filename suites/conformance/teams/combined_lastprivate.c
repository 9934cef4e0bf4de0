// A lastprivate item of distribute parallel for takes the value of the last iteration.
// COVERS: device.distribute.lastprivate
#include "check.h"

int main(void) {
  require_device();
  int last = 11;
#pragma omp target map(tofrom : last)
#pragma omp teams distribute parallel for num_teams(2) lastprivate(last)
  for (int i = 0; i < 37; i++)
    last = 100 + i;
  EXPECT_EQ(last, 136);
  return finish();
}
