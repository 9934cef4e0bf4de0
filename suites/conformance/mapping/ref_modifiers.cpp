// Of a reference member, ref_ptr maps no object, while ref_ptee and ref_ptr_ptee map the referent.
// COVERS: map.ref
// REQUIRES: separate-memory
// OPENMP: 6.0
// NEVER-PASSED: no bundled compiler has implemented the ref modifiers
#include "check.h"

struct Holder {
  int& r;
};

int main() {
  require_device();
  int x = 11;
  Holder h = {x};
#pragma omp target data map(ref_ptr, to : h.r)
  EXPECT_FALSE(is_present(&x));
#pragma omp target data map(ref_ptee, to : h.r)
  EXPECT_EQ(device_value(&x), 11);
#pragma omp target map(ref_ptr_ptee, tofrom : h.r)
  h.r += 100;
  EXPECT_EQ(x, 111);
  EXPECT_FALSE(is_present(&x));
  return finish();
}
