// The always modifier applies to everything that the mapper names.
// COVERS: mapper.always
// REQUIRES: separate-memory
// OPENMP: 6.0
#include "check.h"

struct Box {
  int* content;
};
#pragma omp declare mapper(struct Box b) map(b, b.content[0 : 1])

int main(void) {
  require_device();
  int x = 11;
  struct Box box = {&x};
#pragma omp target data map(to : box)
  {
    x = 12;
#pragma omp target map(always, tofrom : box)
    *box.content += 100;
    EXPECT_EQ(x, 112);
    EXPECT_PTR(box.content, &x);
  }
  return finish();
}
