// A mapper works on every element of an array of more than 65,535 structs.
// COVERS: mapper.array.long
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Box {
  int step;
  int* content;
};
#pragma omp declare mapper(struct Box b) map(b, b.content[0 : 1])

enum { n = 70001 };
static struct Box boxes[n];
static int contents[n];

int main(void) {
  require_device();
  for (int i = 0; i < n; i++) {
    contents[i] = i + 1;
    boxes[i] = (struct Box){7, &contents[i]};
  }
#pragma omp target map(tofrom : boxes[0 : n])
  for (int i = 0; i < n; i++) {
    *boxes[i].content += boxes[i].step++;
  }
  for (int i = 0; i < n; i++) {
    EXPECT_EQ(contents[i], i + 8);
    EXPECT_EQ(boxes[i].step, 8);
    EXPECT_PTR(boxes[i].content, &contents[i]);
    EXPECT_FALSE(is_present(&boxes[i]) || is_present(&contents[i]));
  }
  return finish();
}
