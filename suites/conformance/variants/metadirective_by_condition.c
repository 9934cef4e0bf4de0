// A condition that is known only at run time chooses whether a statement is offloaded.
// COVERS: metadirective.condition
// OPENMP: 5.1
// NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
#include "check.h"

int main(void) {
  require_device();
  for (int offload = 0; offload < 2; offload++) {
    int on_host = -1;
#pragma omp metadirective when(user = {condition(offload == 1)} : target map(from : on_host))
    on_host = omp_is_initial_device();
    EXPECT_EQ(on_host != 0, !offload);
  }
  return finish();
}
