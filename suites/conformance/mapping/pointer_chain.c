// One construct maps and attaches every link of a chain of pointers that it names.
// COVERS: map.attach.chain
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Node {
  int value;
  struct Node* next;
};

int main(void) {
  require_device();
  struct Node third = {13, NULL}, second = {12, &third}, first = {11, &second};
#pragma omp target data map(first, first.next[0 : 1], first.next->next[0 : 1])
  {
#pragma omp target
    for (struct Node* node = &first; node; node = node->next)
      node->value += 100;
    EXPECT_EQ(second.value, 12);
    EXPECT_EQ(third.value, 13);
  }
  EXPECT_EQ(first.value, 111);
  EXPECT_EQ(second.value, 112);
  EXPECT_EQ(third.value, 113);
  EXPECT_PTR(first.next, &second);
  EXPECT_PTR(second.next, &third);
  EXPECT_FALSE(is_present(&first) || is_present(&second) || is_present(&third));
  return finish();
}
