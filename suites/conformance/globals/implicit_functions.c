// Functions that a region reaches, and their static variables, need no declare target directive.
// COVERS: declare-target.implicit.calls, declare-target.implicit.static-local
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

static int next_ticket(void) {
  static int last = 50;
  return ++last;
}

static int doubled_ticket(void) {
  return 2 * next_ticket();
}

int main(void) {
  require_device();
  for (int round = 1; round <= 2; round++) {
    int ticket = 0;
#pragma omp target map(from : ticket)
    ticket = doubled_ticket();
    EXPECT_EQ(ticket, 100 + 2 * round);
  }
  EXPECT_EQ(next_ticket(), 51);
  return finish();
}
