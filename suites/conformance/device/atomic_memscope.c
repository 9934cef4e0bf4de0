// With memscope(device), an atomic update is indivisible among the threads of all teams.
// COVERS: device.atomic.memscope
// OPENMP: 6.0
// NEVER-PASSED: clang 22 never finishes parsing memscope, and the other bundled compilers lack it
// UNSUPPORTED: llvm-22
#include "check.h"

// clang would otherwise pass over a clause that it does not know.
#pragma clang diagnostic error "-Wextra-tokens"

int main(void) {
  int total = 7;
#pragma omp target teams distribute parallel for num_teams(5) map(total)
  for (int i = 1; i <= 1000; i++) {
#pragma omp atomic update memscope(device)
    total += i;
  }
  EXPECT_EQ(total, 7 + 500500);
  return finish();
}
