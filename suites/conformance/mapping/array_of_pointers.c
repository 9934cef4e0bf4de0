// Each element of a mapped array of pointers is attached to its own row and restored afterwards.
// COVERS: map.attach.pointer-to-pointer, map.attach.host-restored
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int storage[3][4] = {{11, 12}, {21, 22}, {31, 32}};
  int* table[3] = {storage[2], storage[0], storage[1]};
  int** rows = table;
#pragma omp target enter data map(to : rows[0 : 3])
  for (int r = 0; r < 3; r++) {
#pragma omp target enter data map(to : rows[r][0 : 2])
  }
#pragma omp target
  for (int r = 0; r < 3; r++)
    rows[r][1] += 100 * (r + 1);
  EXPECT_EQ(storage[2][1], 32);
  for (int r = 0; r < 3; r++) {
#pragma omp target exit data map(from : rows[r][0 : 2])
  }
#pragma omp target exit data map(from : rows[0 : 3])
  EXPECT_INTS(storage[0], 11, 212);
  EXPECT_INTS(storage[1], 21, 322);
  EXPECT_INTS(storage[2], 31, 132);
  EXPECT_PTR(table[0], storage[2]);
  EXPECT_PTR(table[1], storage[0]);
  EXPECT_PTR(table[2], storage[1]);
  EXPECT_FALSE(is_present(table));
  return finish();
}
