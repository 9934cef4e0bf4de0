// Under defaultmap(private) a region writes to neither the host's variable nor its device copy.
// COVERS: map.defaultmap.private
// OPENMP: 6.0
#include "check.h"

int main(void) {
  require_device();
  int a[2] = {11, 12}, seen = 0;
#pragma omp target data map(tofrom : a)
#pragma omp target defaultmap(private : aggregate) map(from : seen)
  {
    a[0] = 21;
    a[1] = 22;
    seen = a[0] + a[1];
  }
  EXPECT_EQ(seen, 43);
  EXPECT_INTS(a, 11, 12);
  return finish();
}
