// Firstprivate arrays and structs are private copies of the host's values, even when also present.
// COVERS: launch.firstprivate.aggregate
// REQUIRES: separate-memory
#include "check.h"

struct Odd {
  char letters[3];
};

int main(void) {
  require_device();
  int small[2] = {1, 2}, large[700], seen[3] = {0};
  struct Odd odd = {{'a', 'b', 'c'}};
  for (int i = 0; i < 700; i++)
    large[i] = 1000 + i;
#pragma omp target data map(to : small)
  {
    small[1] = 12;
#pragma omp target firstprivate(odd, small, large) map(from : seen)
    {
      seen[0] = odd.letters[2], seen[1] = small[1], seen[2] = large[699];
      odd.letters[2] = 'z', small[1] = 99, large[699] = 99;
    }
    EXPECT_DEVICE_INTS(small, 1, 2);
  }
  EXPECT_INTS(seen, 'c', 12, 1699);
  EXPECT_EQ(odd.letters[2], 'c');
  EXPECT_EQ(small[1], 12);
  EXPECT_EQ(large[699], 1699);
  EXPECT_FALSE(is_present(large));
  return finish();
}
