// A firstprivate long double keeps the precision that a double lacks.
// COVERS: launch.firstprivate.scalar.long-double
// REQUIRES: host
#include "check.h"

#include <float.h>

int main(void) {
  require_device();
  long double sent = 1 + LDBL_EPSILON, received = 0;
#pragma omp target firstprivate(sent) map(from : received)
  {
    received = sent;
    sent = 9;
  }
  EXPECT_TRUE(received == 1 + LDBL_EPSILON);
  EXPECT_TRUE(sent == received);
  return finish();
}
