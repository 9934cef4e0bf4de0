// Each of 96 variables, alternately firstprivate and mapped, reaches the region in its own place.
// COVERS: launch.arguments.many
#include "check.h"

#define FOUR(F, n) F(n##0) F(n##1) F(n##2) F(n##3)
#define SIXTEEN(F, n) FOUR(F, n##0) FOUR(F, n##1) FOUR(F, n##2) FOUR(F, n##3)
#define ALL(F) SIXTEEN(F, 1) SIXTEEN(F, 2) SIXTEEN(F, 3)
#define DECLARE(n) int scalar##n = (n), array##n[1] = {1000 * (n)};
#define ADD(n) array##n[0] += scalar##n;
#define VERIFY(n) EXPECT_EQ(array##n[0], 1001 * (n));

int main(void) {
  require_device();
  ALL(DECLARE);
#pragma omp target
  {
    ALL(ADD);
  }
  ALL(VERIFY);
  return finish();
}
