// An interop object reports its device, refuses wrong queries, and is none once destroyed.
// COVERS: interop.init, interop.properties, interop.destroy
// OPENMP: 5.1
#include "check.h"

int main(void) {
  require_device();
  int device = omp_get_num_devices() - 1, code = 99;
  omp_interop_t object = omp_interop_none;
#pragma omp interop init(target : object) device(device)
  // An implementation that has no foreign runtime may leave the object empty.
  if (object != omp_interop_none) {
    EXPECT_EQ(omp_get_interop_int(object, omp_ipr_device_num, &code), device);
    EXPECT_EQ(code, omp_irc_success);
    EXPECT_PTR(omp_get_interop_ptr(object, omp_ipr_device_num, &code), NULL);
    EXPECT_EQ(code, omp_irc_type_int);
    EXPECT_EQ(omp_get_interop_int(object, omp_ipr_first - 1, &code), 0);
    EXPECT_EQ(code, omp_irc_out_of_range);
    EXPECT_TRUE(omp_get_interop_name(object, omp_ipr_device_num));
  }
#pragma omp interop destroy(object)
  EXPECT_PTR(object, omp_interop_none);
  return finish();
}
