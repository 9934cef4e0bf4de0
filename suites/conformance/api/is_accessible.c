// Host memory is accessible from the host, and from a region if omp_target_is_accessible says so.
// COVERS: api.is-accessible
// OPENMP: 5.2
#include "check.h"

int main(void) {
  int device = require_device();
  int x = 11, seen = 0;
  int* p = &x;
  EXPECT_TRUE(omp_target_is_accessible(p, sizeof x, omp_get_initial_device()));
  EXPECT_TRUE(omp_target_is_accessible(p, sizeof x, -1));
  if (omp_target_is_accessible(p, sizeof x, device)) {
#pragma omp target map(from : seen)
    seen = *p;
    EXPECT_EQ(seen, 11);
  }
  return finish();
}
