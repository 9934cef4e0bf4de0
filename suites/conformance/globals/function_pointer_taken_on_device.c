// Indirect functions can be called through pointers taken on the device, and disturb no variable.
// COVERS: declare-target.indirect.device-pointer
// OPENMP: 5.2
#include "check.h"

static int twice(int x) {
  return 2 * x;
}
static int negated(int x) {
  return -x;
}
int operand = 11;
#pragma omp declare target enter(twice, negated) indirect
#pragma omp declare target(operand)

int main(void) {
  require_device();
  int results[2] = {0};
#pragma omp target map(from : results)
  {
    int (*volatile functions[2])(int) = {twice, negated};
    for (int i = 0; i < 2; i++)
      results[i] = functions[i](operand);
  }
  EXPECT_INTS(results, 22, -11);
  return finish();
}
