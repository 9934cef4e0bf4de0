// An array of structs without a mapper is mapped through the mapper of a member of each element.
// COVERS: mapper.implicit.array
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Box {
  int* content;
};
#pragma omp declare mapper(struct Box b) map(b, b.content[0 : 1])
struct Shelf {
  int label;
  struct Box box;
};

int main(void) {
  require_device();
  int x = 11, y = 12;
  struct Shelf shelves[2] = {{100, {&x}}, {200, {&y}}};
#pragma omp target map(to : shelves[0 : 2])
  for (int i = 0; i < 2; i++)
    *shelves[i].box.content = 99;
  EXPECT_EQ(x, 11);
  EXPECT_EQ(y, 12);
#pragma omp target map(tofrom : shelves[0 : 2])
  for (int i = 0; i < 2; i++)
    *shelves[i].box.content += shelves[i].label;
  EXPECT_EQ(x, 111);
  EXPECT_EQ(y, 212);
  EXPECT_FALSE(is_present(shelves) || is_present(&x) || is_present(&y));
  return finish();
}
