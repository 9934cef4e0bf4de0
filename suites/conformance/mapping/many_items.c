// Thousands of items, entered and removed in different orders, each keep their own device copy.
// COVERS: map.present-table.many
// REQUIRES: separate-memory
#include "check.h"

enum { n = 5000 };
static int cells[n][2];

int main(void) {
  require_device();
  for (int i = 0; i < n; i++) {
    int* cell = cells[i * 37 % n];
    *cell = i * 37 % n + 1;
#pragma omp target enter data map(to : cell[0 : 1])
    *cell = -1;
  }
  for (int i = 0; i < n; i++) {
    int index = i * 101 % n;
    int* cell = cells[index];
    EXPECT_TRUE(is_present(cell));
    EXPECT_FALSE(is_present(cell + 1));
#pragma omp target exit data map(from : cell[0 : 1])
    EXPECT_FALSE(is_present(cell));
    EXPECT_EQ(*cell, index + 1);
  }
  return finish();
}
