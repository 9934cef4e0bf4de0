// The C library's real functions, for code that calls them by their plain names, as flang's does.
// The vendor's library does the work.
#include "common/export.h"
#include "gpu/hardware.h"

#define FORWARD(Type, name, vendor, parameters, arguments)                                         \
  extern "C" Type vendor parameters;                                                               \
  OFFCHECK_LIBC_FUNCTION Type name parameters {                                                    \
    return vendor arguments;                                                                       \
  }
#define FORWARD_BOTH(name, doubles, floats, arguments)                                             \
  FORWARD(double, name, OFFCHECK_VENDOR_MATH_F64(name), doubles, arguments)                        \
  FORWARD(float, name##f, OFFCHECK_VENDOR_MATH_F32(name), floats, arguments)
#define UNARY(name) FORWARD_BOTH(name, (double x), (float x), (x))
#define BINARY(name) FORWARD_BOTH(name, (double x, double y), (float x, float y), (x, y))

// clang-format off
UNARY(acos) UNARY(acosh) UNARY(asin) UNARY(asinh) UNARY(atan) UNARY(atanh) UNARY(cbrt) UNARY(ceil)
UNARY(cos) UNARY(cosh) UNARY(erf) UNARY(erfc) UNARY(exp) UNARY(exp10) UNARY(exp2) UNARY(expm1)
UNARY(fabs) UNARY(floor) UNARY(j0) UNARY(j1) UNARY(lgamma) UNARY(log) UNARY(log10) UNARY(log1p)
UNARY(log2) UNARY(logb) UNARY(nearbyint) UNARY(rint) UNARY(round) UNARY(sin) UNARY(sinh) UNARY(sqrt)
UNARY(tan) UNARY(tanh) UNARY(tgamma) UNARY(trunc) UNARY(y0) UNARY(y1)

BINARY(atan2) BINARY(copysign) BINARY(fdim) BINARY(fmax) BINARY(fmin) BINARY(fmod) BINARY(hypot)
BINARY(nextafter) BINARY(pow) BINARY(remainder)

FORWARD_BOTH(fma, (double x, double y, double z), (float x, float y, float z), (x, y, z))
FORWARD_BOTH(ldexp, (double x, int n), (float x, int n), (x, n))
FORWARD_BOTH(scalbn, (double x, int n), (float x, int n), (x, n))
    // clang-format on
