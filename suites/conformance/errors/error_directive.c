// In a region, an error directive of severity warning lets the program go on, and a fatal one ends
// it.
// COVERS: error.directive.warning, error.directive.fatal
// OPENMP: 5.1
// RUN: %build && %run
// RUN: %run-aborts fatal | FileCheck %s
// CHECK-NOT: went on
#include "check.h"

int main(int count, char** words) {
  (void)words;
  require_device();
  int x = 11;
#pragma omp target map(tofrom : x)
  {
    if (count > 1) {
#pragma omp error at(execution) severity(fatal) message("this is fatal")
    }
#pragma omp error at(execution) severity(warning) message("this is a warning")
    x = 22;
  }
  puts("went on");
  EXPECT_EQ(x, 22);
  return finish();
}
