// Pairs of begin and end declare target nest, and declare nothing after the last end.
// COVERS: declare-target.begin
// REQUIRES: separate-memory
// OPENMP: 5.1
#include "check.h"

#pragma omp begin declare target
int before = 11;
#pragma omp begin declare target
int inner = 12;
#pragma omp end declare target
int after = 13;
#pragma omp end declare target
int outside = 14;

int main(void) {
  require_device();
  EXPECT_EQ(device_value(&before), 11);
  EXPECT_EQ(device_value(&inner), 12);
  EXPECT_EQ(device_value(&after), 13);
  EXPECT_FALSE(is_present(&outside));
  return finish();
}
