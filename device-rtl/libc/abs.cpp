// Absolute values of integers.
#include "common/export.h"

OFFCHECK_LIBC_FUNCTION int abs(int value) {
  return __builtin_elementwise_abs(value);
}

OFFCHECK_LIBC_FUNCTION long labs(long value) {
  return __builtin_elementwise_abs(value);
}

OFFCHECK_LIBC_FUNCTION long long llabs(long long value) {
  return __builtin_elementwise_abs(value);
}
