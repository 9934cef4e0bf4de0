// A plain member that lies between members with mappers is copied with its struct.
// COVERS: mapper.implicit.plain-member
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
struct Room {
  struct Box loose;
  struct Shelf shelf;
};

int main(void) {
  require_device();
  int x = 11, y = 12;
  struct Room room = {{&x}, {13013, {&y}}};
#pragma omp target map(tofrom : room)
  room.shelf.label += 100;
  EXPECT_EQ(room.shelf.label, 13113);
  return finish();
}
