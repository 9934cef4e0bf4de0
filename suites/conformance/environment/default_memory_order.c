// Under atomic_default_mem_order(seq_cst), a thread that sees a plain atomic flag also sees what
// was written before it.
// COVERS: requires.atomic-default-mem-order
// OPENMP: 5.0
#pragma omp requires atomic_default_mem_order(seq_cst)
#include "check.h"

enum { COUNT = 64 };

int main(void) {
  int data[COUNT] = {0}, arrived = 0, total = 0;
#pragma omp target parallel for map(tofrom : data, arrived, total) num_threads(8)
  for (int i = 0; i < COUNT; i++) {
    int before;
    data[i] = i + 1;
#pragma omp atomic capture
    before = arrived++;
    for (int j = 0; before == COUNT - 1 && j < COUNT; j++)
      total += data[j];
  }
  EXPECT_EQ(total, COUNT * (COUNT + 1) / 2);
  return finish();
}
