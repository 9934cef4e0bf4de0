// An image is a shared object, even if the program is compiled as an executable's code.
// REQUIRES: virtual
// RUN: %build -fPIE && %run
#include "../Inputs/expect.h"

int main(void) {
  int sum = 5;
#pragma omp target parallel for reduction(+ : sum)
  for (int i = 1; i <= 100; i++)
    sum += i;
  EXPECT(sum == 5055);
}
