// The items that a mapper names are mapped through their own types' mappers.
// COVERS: mapper.nested
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Row {
  int length;
  int* cells;
};
#pragma omp declare mapper(struct Row r) map(r, r.cells[0 : r.length])
struct Table {
  int count;
  struct Row* rows;
};
#pragma omp declare mapper(struct Table t) map(t, t.rows[0 : t.count])

int main(void) {
  require_device();
  int first[1] = {11}, second[3] = {21, 22, 23};
  struct Row rows[2] = {{1, first}, {3, second}};
  struct Table table = {2, rows};
#pragma omp target data map(tofrom : table)
  {
#pragma omp target
    for (int r = 0; r < table.count; r++)
      for (int c = 0; c < table.rows[r].length; c++)
        table.rows[r].cells[c] += 100;
    EXPECT_INTS(second, 21, 22, 23);
  }
  EXPECT_INTS(first, 111);
  EXPECT_INTS(second, 121, 122, 123);
  EXPECT_PTR(table.rows, rows);
  EXPECT_PTR(rows[1].cells, second);
  EXPECT_FALSE(is_present(&table) || is_present(rows) || is_present(first) || is_present(second));
  return finish();
}
