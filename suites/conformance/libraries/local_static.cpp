// On the device, a function's static variable is initialised once, by the first call.
// COVERS: library.local-static
#include "check.h"

static int first_argument(int value) {
  static int first = value;
  return first;
}

int main() {
  int seen[3] = {11, 12, 13};
#pragma omp target map(tofrom : seen)
  for (int& value : seen)
    value = first_argument(value);
  EXPECT_INTS(seen, 11, 11, 11);
  return finish();
}
