// The common functions of <complex.h>, for finite arguments. Those for float work in double.
#include "common/export.h"

using Complex = _Complex double;
using ComplexFloat = _Complex float;

extern "C" {
double atan2(double, double), hypot(double, double);
double cos(double), cosh(double), exp(double), log(double), sin(double), sinh(double), sqrt(double);
}

OFFCHECK_LIBC_FUNCTION double cabs(Complex z) {
  return hypot(__real__ z, __imag__ z);
}

OFFCHECK_LIBC_FUNCTION double carg(Complex z) {
  return atan2(__imag__ z, __real__ z);
}

OFFCHECK_LIBC_FUNCTION Complex cexp(Complex z) {
  return exp(__real__ z) * __builtin_complex(cos(__imag__ z), sin(__imag__ z));
}

OFFCHECK_LIBC_FUNCTION Complex clog(Complex z) {
  return __builtin_complex(log(cabs(z)), carg(z));
}

OFFCHECK_LIBC_FUNCTION Complex cpow(Complex base, Complex exponent) {
  if (base == 0)
    return exponent == 0 ? 1 : 0;
  return cexp(exponent * clog(base));
}

// The larger part comes from a sum and the other from it, so nothing cancels.
OFFCHECK_LIBC_FUNCTION Complex csqrt(Complex z) {
  const double larger = sqrt(cabs(z) / 2 + __builtin_fabs(__real__ z) / 2);
  const double smaller = larger == 0 ? 0 : __builtin_fabs(__imag__ z) / (2 * larger);
  const bool left = __real__ z < 0;
  return __builtin_complex(left ? smaller : larger,
                           __builtin_copysign(left ? larger : smaller, __imag__ z));
}

OFFCHECK_LIBC_FUNCTION Complex csin(Complex z) {
  return __builtin_complex(sin(__real__ z) * cosh(__imag__ z), cos(__real__ z) * sinh(__imag__ z));
}

OFFCHECK_LIBC_FUNCTION Complex ccos(Complex z) {
  return __builtin_complex(cos(__real__ z) * cosh(__imag__ z), -sin(__real__ z) * sinh(__imag__ z));
}

#define FOR_FLOAT(Result, name)                                                                    \
  OFFCHECK_LIBC_FUNCTION Result name##f(ComplexFloat z) {                                          \
    return static_cast<Result>(name(z));                                                           \
  }
FOR_FLOAT(float, cabs)
FOR_FLOAT(float, carg)
FOR_FLOAT(ComplexFloat, cexp)
FOR_FLOAT(ComplexFloat, clog)
FOR_FLOAT(ComplexFloat, csqrt)
FOR_FLOAT(ComplexFloat, csin)
FOR_FLOAT(ComplexFloat, ccos)

OFFCHECK_LIBC_FUNCTION ComplexFloat cpowf(ComplexFloat base, ComplexFloat exponent) {
  return static_cast<ComplexFloat>(cpow(base, exponent));
}
