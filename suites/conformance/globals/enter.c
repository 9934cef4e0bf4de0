// A declare target variable has a lasting, initialised device copy that only explicit copies
// change.
// COVERS: declare-target.enter
// REQUIRES: separate-memory
#include "check.h"

BEGIN_DECLARE_TARGET
int counts[2] = {11, 12};
static void bump(void) {
  counts[1] += 100;
}
#pragma omp end declare target

int main(void) {
  require_device();
  EXPECT_TRUE(is_present(counts));
  counts[0] = 21;
#pragma omp target map(tofrom : counts)
  bump();
  EXPECT_INTS(counts, 21, 12);
  EXPECT_DEVICE_INTS(counts, 11, 112);
#pragma omp target update to(counts[0 : 1])
#pragma omp target map(always, from : counts)
  bump();
  EXPECT_INTS(counts, 21, 212);
  return finish();
}
