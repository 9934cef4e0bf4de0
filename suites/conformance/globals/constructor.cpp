// Declare target objects are constructed on the device once, in order, before a region uses them.
// COVERS: declare-target.constructor
// REQUIRES: separate-memory
#include "check.h"

BEGIN_DECLARE_TARGET
int constructions = 10;
struct Ticket {
  int number, on_host;
  Ticket() : number(++constructions), on_host(omp_is_initial_device()) {}
};
Ticket first, second;
#pragma omp end declare target

int main() {
  require_device();
  first.number = second.number = constructions = 99;
  for (int round = 0; round < 2; round++) {
    int seen[4] = {};
#pragma omp target map(from : seen)
    {
      seen[0] = first.number, seen[1] = second.number, seen[2] = constructions,
      seen[3] = first.on_host;
    }
    EXPECT_INTS(seen, 11, 12, 12, 0);
  }
  return finish();
}
