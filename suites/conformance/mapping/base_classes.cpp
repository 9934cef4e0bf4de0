// Members inherited from several base classes are mapped at their place in the derived object.
// COVERS: map.cxx.base-class
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Left {
  int left = 11;
};
struct Right {
  int right = 12;
  void bump() {
#pragma omp target map(tofrom : right)
    right += 100;
  }
};
struct Both : Left, Right {
  int own = 13;
  void gather() {
#pragma omp target map(to : left, right) map(tofrom : own)
    own += left + right;
  }
};

int main() {
  require_device();
  Both both;
#pragma omp target data map(tofrom : both)
  {
    both.bump();
    EXPECT_EQ(both.right, 12);
  }
  both.gather();
  EXPECT_EQ(both.left, 11);
  EXPECT_EQ(both.right, 112);
  EXPECT_EQ(both.own, 136);
  return finish();
}
