// A newly mapped pointer is attached to a present pointee, by a zero-length section too.
// COVERS: map.attach.new-pointer, map.section.zero-length
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Span {
  int length;
  int* p;
};

int main(void) {
  require_device();
  int a[2] = {11, 12};
  struct Span whole = {2, a}, empty = {2, a};
#pragma omp target data map(tofrom : a)
  {
#pragma omp target data map(to : whole, whole.p[0 : 2]) map(to : empty, empty.p[0 : 0])
    {
#pragma omp target
      {
        whole.p[0] += 100;
        empty.p[1] += 200;
      }
    }
    EXPECT_INTS(a, 11, 12);
  }
  EXPECT_INTS(a, 111, 212);
  return finish();
}
