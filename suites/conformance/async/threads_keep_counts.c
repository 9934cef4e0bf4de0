// No change to a reference count is lost when many threads enter and exit the same data.
// COVERS: async.threads.reference-count
// REQUIRES: separate-memory
#include "check.h"

int main(void) {
  require_device();
  int x = 11;
#pragma omp target enter data map(to : x)
  device_fill(&x, 1, 21);
#pragma omp parallel num_threads(8)
  {
    for (int i = 0; i < 2000; i++) {
#pragma omp target enter data map(to : x)
    }
    for (int i = 0; i < 2000; i++) {
#pragma omp target exit data map(from : x)
    }
  }
  EXPECT_EQ(x, 11);
#pragma omp target exit data map(from : x)
  EXPECT_EQ(x, 21);
  EXPECT_FALSE(is_present(&x));
  return finish();
}
