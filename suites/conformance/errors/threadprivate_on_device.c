// A threadprivate variable is rejected in a map clause and in a declare target directive.
// COVERS: error.compile.threadprivate
// RUN: %build && %run
// RUN: %build-rejected -c -DMAPPED=plain,own -DDECLARED=other
// RUN: %build-rejected -c -DMAPPED=plain -DDECLARED=own
#include "check.h"

int plain = 11, other = 22, own = 33;
#ifdef MAPPED
#pragma omp threadprivate(own)
#else
#define MAPPED plain, own
#define DECLARED other
#endif
#pragma omp declare target(DECLARED)

int main(void) {
#pragma omp target map(tofrom : MAPPED)
  plain += 100;
  EXPECT_EQ(plain, 111);
  return finish();
}
