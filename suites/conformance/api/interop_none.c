// Asking omp_interop_none for a property gives zero and the return code omp_irc_empty.
// COVERS: interop.none
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int codes[3] = {99, 99, 99};
  EXPECT_EQ(omp_get_interop_int(omp_interop_none, omp_ipr_device_num, &codes[0]), 0);
  EXPECT_PTR(omp_get_interop_ptr(omp_interop_none, omp_ipr_platform, &codes[1]), NULL);
  EXPECT_PTR(omp_get_interop_str(omp_interop_none, omp_ipr_fr_name, &codes[2]), NULL);
  EXPECT_INTS(codes, omp_irc_empty, omp_irc_empty, omp_irc_empty);
  return finish();
}
