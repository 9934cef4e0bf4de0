// Under device_safesync, a thread may wait for another of its team that has taken another branch.
// COVERS: requires.device-safesync
// OPENMP: 6.0
// NEVER-PASSED: clang 22 never finishes on it, and no other bundled compiler has OpenMP 6.0
// UNSUPPORTED: llvm-22, llvm-19
#pragma omp requires device_safesync
#include "check.h"

int main(void) {
  int flag = 0, seen = 0;
#pragma omp target parallel num_threads(2) map(tofrom : flag, seen)
  {
    if (omp_get_thread_num() == omp_get_num_threads() - 1) {
#pragma omp atomic write
      flag = 11;
    }
    while (omp_get_thread_num() == 0 && seen == 0) {
#pragma omp atomic read
      seen = flag;
    }
  }
  EXPECT_EQ(seen, 11);
  return finish();
}
