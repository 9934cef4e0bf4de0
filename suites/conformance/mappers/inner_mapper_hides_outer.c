// A construct uses the mapper that is visible where it stands.
// COVERS: mapper.scope
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Pair {
  int left, right;
};
#pragma omp declare mapper(struct Pair p) map(tofrom : p.left) map(to : p.right)

int main(void) {
  require_device();
  struct Pair pair = {11, 12};
  {
#pragma omp declare mapper(struct Pair p) map(to : p.left) map(tofrom : p.right)
#pragma omp target map(tofrom : pair)
    pair.left = pair.right = 22;
  }
  EXPECT_EQ(pair.left, 11);
  EXPECT_EQ(pair.right, 22);
#pragma omp target map(tofrom : pair)
  pair.left = pair.right = 33;
  EXPECT_EQ(pair.left, 33);
  EXPECT_EQ(pair.right, 22);
  return finish();
}
