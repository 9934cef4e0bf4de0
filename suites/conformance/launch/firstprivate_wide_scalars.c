// Complex and 128-bit firstprivate scalars arrive whole, and changes to them stay on the device.
// COVERS: launch.firstprivate.scalar.wide
#include "check.h"

#include <complex.h>

int main(void) {
  require_device();
  float complex narrow = 1.5f - 2.5f * I, narrow_seen = 0;
  double complex wide = 0.1 + 0.7 * I, wide_seen = 0;
  __int128 huge = (__int128)0x1122334455667788 << 64 | 0x0102030405060708, huge_seen = 0;
#pragma omp target firstprivate(narrow, wide, huge) map(from : narrow_seen, wide_seen, huge_seen)
  {
    narrow_seen = narrow, wide_seen = wide, huge_seen = huge;
    narrow = 9, wide = 9, huge = 9;
  }
  EXPECT_REAL(crealf(narrow_seen), 1.5);
  EXPECT_REAL(cimagf(narrow_seen), -2.5);
  EXPECT_REAL(creal(wide_seen), 0.1);
  EXPECT_REAL(cimag(wide_seen), 0.7);
  EXPECT_EQ(huge_seen >> 64, 0x1122334455667788);
  EXPECT_EQ(huge_seen, 0x0102030405060708);
  EXPECT_TRUE(narrow == narrow_seen && wide == wide_seen && huge == huge_seen);
  return finish();
}
