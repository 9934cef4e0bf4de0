// A pointer is not attached to storage that was mapped under another name.
// COVERS: map.attach.not-by-value
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

#include <stdint.h>

struct Span {
  int* p;
};

int main(void) {
  require_device();
  int a[2] = {11, 12};
  struct Span s = {a};
  uintptr_t seen = 0;
#pragma omp target map(to : a, s) map(from : seen)
  seen = (uintptr_t)s.p;
  EXPECT_PTR((void*)seen, a);
  return finish();
}
