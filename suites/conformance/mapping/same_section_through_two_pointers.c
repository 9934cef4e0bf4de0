// Storage that one construct maps through two pointers gets the copies of both, in either order.
// COVERS: map.overlap.aliases
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

static void add_hundred(const int* in, int* out) {
#pragma omp target map(to : in[0 : 3]) map(from : out[0 : 3])
  for (int i = 0; i < 3; i++)
    out[i] = in[i] + 100;
}

static void add_thousand(int* out, const int* in) {
#pragma omp target map(from : out[0 : 3]) map(to : in[0 : 3])
  for (int i = 0; i < 3; i++) {
    int* element = &out[i];
    *element = in[i] + 1000;
  }
}

int main(void) {
  require_device();
  int a[3] = {11, 12, 13}, b[3] = {21, 22, 23};
  add_hundred(a, a);
  add_thousand(b, b);
  EXPECT_INTS(a, 111, 112, 113);
  EXPECT_INTS(b, 1021, 1022, 1023);
  EXPECT_FALSE(is_present(a) || is_present(b));
  return finish();
}
