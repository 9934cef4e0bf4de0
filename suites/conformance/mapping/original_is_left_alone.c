// A type that does not copy in never reads the original, and one that does not copy out never
// writes it: the host's page may be closed to both meanwhile.
// COVERS: map.type.target, map.type.enter-data, map.type.exit-data, map.type.target-data
// REQUIRES: separate-memory
#include "check.h"

#include <sys/mman.h>

enum { PAGE = 4096 };

int main(void) {
  require_device();
  int* p = mmap(NULL, PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
#pragma omp target map(alloc : p[0 : 4])
  p[0] = 11;
#pragma omp target enter data map(alloc : p[0 : 4])
#pragma omp target exit data map(release : p[0 : 4])
#pragma omp target data map(from : p[0 : 4])
  {
    device_fill(p, 4, 21);
    mprotect(p, PAGE, PROT_READ | PROT_WRITE);
  }
  EXPECT_INTS(p, 21, 22, 23, 24);

  mprotect(p, PAGE, PROT_READ);
#pragma omp target map(to : p[0 : 4])
  p[0] = 31;
#pragma omp target data map(to : p[0 : 4])
  device_fill(p, 4, 41);
  EXPECT_INTS(p, 21, 22, 23, 24);
  return finish();
}
