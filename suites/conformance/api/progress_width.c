// Every device, the host included, has a progress width of at least one.
// COVERS: api.max-progress-width
// OPENMP: 6.0
// NEVER-PASSED: no bundled toolchain has omp_get_max_progress_width
#include "check.h"

int main(void) {
  require_device();
  for (int device = 0; device <= omp_get_num_devices(); device++)
    EXPECT_TRUE(omp_get_max_progress_width(device) >= 1);
  return finish();
}
