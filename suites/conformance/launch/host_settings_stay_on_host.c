// Control variables set on the host do not change those with which a region starts.
// COVERS: launch.icv.not-inherited
#include "check.h"

int main(void) {
  require_device();
  int before = 0, after = 0;
#pragma omp target map(from : before)
  before = omp_get_max_threads();
  omp_set_num_threads(before == 3 ? 2 : 3);
#pragma omp target map(from : after)
  after = omp_get_max_threads();
  EXPECT_TRUE(before >= 1);
  EXPECT_EQ(after, before);
  return finish();
}
