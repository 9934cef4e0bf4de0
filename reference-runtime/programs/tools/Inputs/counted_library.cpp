// More instrumented device code, for a second object or a shared library.
#include "counted.h"

extern "C" long run_library(int count) {
  long sum = 0;
#pragma omp target map(sum)
  for (int i = 0; i < count; i++)
    sum += in_both(i);
  return sum;
}
