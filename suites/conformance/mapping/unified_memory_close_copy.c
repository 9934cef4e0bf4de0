// Under unified_shared_memory, LLVM's interface gives a device copy to what is mapped close, only.
// COVERS: map.unified-shared-memory.close.copy
// REQUIRES: llvm, host
// OPENMP: 5.0
#pragma omp requires unified_shared_memory

#include "check.h"

int main(void) {
  require_device();
  int shared = 11, copied = 12, seen = 0;
#pragma omp target map(to : shared) map(close, to : copied) map(from : seen)
  {
    seen = copied;
    shared = 21;
    copied = 22;
  }
  EXPECT_EQ(seen, 12);
  EXPECT_EQ(shared, 21);
  EXPECT_EQ(copied, 12);

#pragma omp target data map(close, to : copied)
#pragma omp target map(to : copied)
  copied = 32;
  EXPECT_EQ(copied, 12);
  return finish();
}
