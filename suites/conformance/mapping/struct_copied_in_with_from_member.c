// A struct mapped to is copied in whole, including a member that is also mapped from.
// COVERS: map.overlap.struct-and-member.copy-in
// REQUIRES: separate-memory
// OPENMP: 5.2
#include "check.h"

struct Triple {
  int a, b, c;
};

int main(void) {
  require_device();
  struct Triple s = {11, 12012, 13};
#pragma omp target map(to : s) map(from : s.b)
  s.b += 100;
  EXPECT_EQ(s.b, 12112);
  return finish();
}
