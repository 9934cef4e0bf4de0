// The mapper modifier of a to or from clause selects what is copied.
// COVERS: mapper.update.named
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Pair {
  int left, right;
};
#pragma omp declare mapper(only_left : struct Pair p) map(p.left)
#pragma omp declare mapper(only_right : struct Pair p) map(p.right)

int main(void) {
  require_device();
  struct Pair pair = {11, 12};
#pragma omp target data map(to : pair)
  {
    pair.left = 21;
    pair.right = 22;
#pragma omp target update to(mapper(only_left) : pair)
    EXPECT_EQ(device_value(&pair.left), 21);
    pair.left = 31;
#pragma omp target update from(mapper(only_right) : pair)
  }
  EXPECT_EQ(pair.left, 31);
  EXPECT_EQ(pair.right, 12);
  return finish();
}
