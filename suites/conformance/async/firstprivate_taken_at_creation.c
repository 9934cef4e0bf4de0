// A deferred region gets the values that its firstprivate scalars had when it was created.
// COVERS: async.nowait.firstprivate.scalar
#include "check.h"

int main(void) {
  require_device();
  enum { n = 40 };
  int results[n] = {0}, value;
  for (int i = 0; i < n; i++) {
    int* result = &results[i];
    value = 100 * i + 7;
#pragma omp target nowait firstprivate(value) map(from : result[0 : 1])
    *result = value;
    value = -1;
  }
#pragma omp taskwait
  for (int i = 0; i < n; i++)
    EXPECT_EQ(results[i], 100 * i + 7);
  return finish();
}
