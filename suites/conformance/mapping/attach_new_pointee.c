// Mapping a new pointee attaches the pointer that is already on the device, each time it happens.
// COVERS: map.attach.new-pointee
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Span {
  int* p;
};

int main(void) {
  require_device();
  int first[2] = {11, 12}, second[2] = {21, 22};
  struct Span s = {first};
#pragma omp target enter data map(to : s)
  for (int round = 0; round < 2; round++) {
    s.p = round ? second : first;
    int old = s.p[1];
#pragma omp target enter data map(to : s.p[0 : 2])
#pragma omp target
    s.p[1] += 100;
    EXPECT_EQ(s.p[1], old);
#pragma omp target exit data map(from : s.p[0 : 2])
  }
#pragma omp target exit data map(release : s)
  EXPECT_INTS(first, 11, 112);
  EXPECT_INTS(second, 21, 122);
  EXPECT_FALSE(is_present(&s));
  return finish();
}
