// An update of a section through a pointer member copies that section in either direction.
// COVERS: update.section, update.struct.members
// OPENMP: 5.0
// REQUIRES: separate-memory
#include "check.h"

struct list {
  int count;
  int* items;
};

int main(void) {
  require_device();
  int items[3] = {11, 12, 13};
  struct list list = {3, items};
#pragma omp target data map(to : list, list.items[0 : 3])
  {
    items[0] = items[1] = 20;
#pragma omp target update to(list.count, list.items[1 : 1])
    EXPECT_DEVICE_INTS(items, 11, 20, 13);
    device_fill(items, 3, 31);
#pragma omp target update from(list.count, list.items[2 : 1])
    EXPECT_INTS(items, 20, 20, 33);
  }
  return finish();
}
