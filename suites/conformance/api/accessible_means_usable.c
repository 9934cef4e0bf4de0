// A device can read every byte that omp_target_is_accessible promises it, also where that reaches
// past memory that was locked for it, and the host can always use its own.
// COVERS: api.is-accessible, api.llvm.lock-memory
// OPENMP: 5.2
// REQUIRES: llvm
#include "check.h"

void* llvm_omp_target_lock_mem(void* memory, size_t size, int device);
void llvm_omp_target_unlock_mem(void* memory, int device);

enum { PAGE = 4096 };
static _Alignas(PAGE) char pages[3 * PAGE];

int main(void) {
  const int device = require_device();
  char* first = pages;
  pages[PAGE - 1] = 11;
  pages[3 * PAGE - 1] = 22;
  llvm_omp_target_lock_mem(pages, PAGE, device);
  for (int size = PAGE; size <= 3 * PAGE; size += 2 * PAGE) {
    EXPECT_TRUE(omp_target_is_accessible(pages, size, omp_get_initial_device()));
    if (omp_target_is_accessible(pages, size, device)) {
      char seen = 0;
#pragma omp target map(from : seen)
      seen = first[size - 1];
      EXPECT_EQ(seen, pages[size - 1]);
    }
  }
  llvm_omp_target_unlock_mem(pages, device);
  return finish();
}
