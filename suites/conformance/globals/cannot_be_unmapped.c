// No exit data, not even delete, removes a declare target variable or copies it back.
// COVERS: declare-target.enter.infinite-count
// REQUIRES: separate-memory
#include "check.h"

int level = 11;
#pragma omp declare target(level)

int main(void) {
  require_device();
#pragma omp target
  level += 100;
#pragma omp target exit data map(from : level)
#pragma omp target exit data map(delete : level)
  EXPECT_EQ(level, 11);
  EXPECT_EQ(device_value(&level), 111);
  return finish();
}
