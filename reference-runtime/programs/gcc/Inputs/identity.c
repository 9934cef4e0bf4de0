// A library with neither a region nor a variable.
#include <omp.h>

int where(void) {
  return omp_get_device_num();
}
