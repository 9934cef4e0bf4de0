// A pointer in a firstprivate clause keeps its host value, even though its target is mapped.
// COVERS: launch.firstprivate.pointer
#include "check.h"

#include <stdint.h>

int main(void) {
  require_device();
  int list[2] = {11, 12};
  int* pointer = &list[1];
  uintptr_t seen = 0;
#pragma omp target data map(to : list)
#pragma omp target firstprivate(pointer) map(from : seen)
  {
    seen = (uintptr_t)pointer;
    pointer = NULL;
  }
  EXPECT_PTR((void*)seen, &list[1]);
  EXPECT_PTR(pointer, &list[1]);
  return finish();
}
