// A device counter and a region that advances it, for tests that need a second file or library.
#include "declare_target.h"

#include <omp.h>

BEGIN_DECLARE_TARGET
int counter = 10;
int advance_counter(int step) {
  return counter += step;
}
#pragma omp end declare target

// Returns the device's counter after the step, or -1 if the region ran on the host.
int advance_on_device(int step) {
  int result = 0;
#pragma omp target map(from : result)
  result = omp_is_initial_device() ? -1 : advance_counter(step);
  return result;
}

int* counter_address(void) {
  return &counter;
}
