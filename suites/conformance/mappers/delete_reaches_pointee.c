// The delete type applies to everything that the mapper names, whatever the counts.
// COVERS: mapper.delete.pointee
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Box {
  int* content;
};
#pragma omp declare mapper(struct Box b) map(b, b.content[0 : 1])

int main(void) {
  require_device();
  int x = 11;
  struct Box box = {&x};
#pragma omp target enter data map(to : box)
#pragma omp target enter data map(to : box)
  EXPECT_TRUE(is_present(&x));
#pragma omp target exit data map(delete : box)
  EXPECT_FALSE(is_present(&box));
  EXPECT_FALSE(is_present(&x));
  return finish();
}
