// A variant with kind(nohost) replaces its base function on a device, and not on the host.
// COVERS: variant.device
// OPENMP: 5.0
#include "check.h"

BEGIN_DECLARE_TARGET
int for_device(void) {
  return 22;
}
#pragma omp declare variant(for_device) match(device = {kind(nohost)})
int base(void) {
  return 11;
}
#pragma omp end declare target

int main(void) {
  int seen = 0;
#pragma omp target map(from : seen)
  seen = base();
  EXPECT_EQ(seen, 22);
  EXPECT_EQ(base(), 11);
  return finish();
}
