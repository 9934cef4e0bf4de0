// The vendors' math libraries, on top of the host's.
#include "retarget/support/support.h"

OFFCHECK_SUPPORT double offcheck_nv_sin(double x) {
  return __builtin_sin(x);
}
OFFCHECK_SUPPORT double offcheck_ocml_sin_f64(double x) {
  return __builtin_sin(x);
}
