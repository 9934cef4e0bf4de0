// A struct without a mapper is mapped through the mappers of its members, at any depth.
// COVERS: mapper.implicit.member
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Box {
  int* content;
};
#pragma omp declare mapper(struct Box b) map(b, b.content[0 : 1])
struct Shelf {
  struct Box box;
};
struct Room {
  struct Box loose;
  struct Shelf shelf;
  int number;
};

int main(void) {
  require_device();
  int x = 11, y = 12;
  struct Room room = {{&x}, {{&y}}, 200};
#pragma omp target map(to : room)
  {
    *room.loose.content = 98;
    *room.shelf.box.content = 99;
  }
  EXPECT_EQ(x, 11);
  EXPECT_EQ(y, 12);
#pragma omp target map(tofrom : room)
  {
    *room.loose.content += 100;
    *room.shelf.box.content += room.number++;
  }
  EXPECT_EQ(x, 111);
  EXPECT_EQ(y, 212);
  EXPECT_EQ(room.number, 201);
  EXPECT_PTR(room.shelf.box.content, &y);
  EXPECT_FALSE(is_present(&room) || is_present(&x) || is_present(&y));
  return finish();
}
