// The vendors' math libraries, on top of the host's. Results have the host's accuracy.
#include "retarget/support/support.h"

// In C++ this header overloads the standard functions for float. The others work in double.
#include <math.h>

/// `Result` and `parameters` name macros below, which are applied to `Type`.
#define STAND_IN(name, Type, Result, parameters, body)                                             \
  OFFCHECK_SUPPORT Result(Type) offcheck_##name parameters(Type) {                                 \
    return body;                                                                                   \
  }
#define NVIDIA(name, ...)                                                                          \
  STAND_IN(nv_##name, double, __VA_ARGS__) STAND_IN(nv_##name##f, float, __VA_ARGS__)
#define AMD(name, ...)                                                                             \
  STAND_IN(ocml_##name##_f64, double, __VA_ARGS__) STAND_IN(ocml_##name##_f32, float, __VA_ARGS__)
#define BOTH(name, ...) NVIDIA(name, __VA_ARGS__) AMD(name, __VA_ARGS__)

// Results.
#define REAL(Type) Type
#define INT(Type) int
#define LONG(Type) long long
#define VOID(Type) void
#define COMPLEX(Type) _Complex Type

// Parameter lists.
#define X(Type) (Type x)
#define X_Y(Type) (Type x, Type y)
#define X_Y_Z(Type) (Type x, Type y, Type z)
#define X_N(Type) (Type x, int n)
#define N_X(Type) (int n, Type x)
#define X_OUT(Type) (Type x, Type * out)
#define X_OUT_INT(Type) (Type x, int* out)
#define X_Y_OUT_INT(Type) (Type x, Type y, int* out)
#define X_SINE_COSINE(Type) (Type x, Type * sine, Type * cosine)

#define UNARY(name) BOTH(name, REAL, X, name(x))
#define BINARY(name) BOTH(name, REAL, X_Y, name(x, y))

// clang-format off
UNARY(acos) UNARY(acosh) UNARY(asin) UNARY(asinh) UNARY(atan) UNARY(atanh) UNARY(cbrt) UNARY(ceil)
UNARY(cos) UNARY(cosh) UNARY(erf) UNARY(erfc) UNARY(exp) UNARY(exp10) UNARY(exp2) UNARY(expm1)
UNARY(fabs) UNARY(floor) UNARY(j0) UNARY(j1) UNARY(log) UNARY(log10) UNARY(log1p) UNARY(log2)
UNARY(logb) UNARY(nearbyint) UNARY(rint) UNARY(round) UNARY(sin) UNARY(sinh) UNARY(sqrt) UNARY(tan)
UNARY(tanh) UNARY(tgamma) UNARY(trunc) UNARY(y0) UNARY(y1)

BINARY(atan2) BINARY(copysign) BINARY(fdim) BINARY(fmax) BINARY(fmin) BINARY(fmod) BINARY(hypot)
BINARY(nextafter) BINARY(pow) BINARY(remainder)

namespace {
/// lgamma itself writes a global, for which blocks would race.
double log_gamma(double x) {
  int sign;
  return lgamma_r(x, &sign);
}
} // namespace

BOTH(lgamma, REAL, X, log_gamma(x))
BOTH(rsqrt, REAL, X, 1 / sqrt(x))
BOTH(fma, REAL, X_Y_Z, fma(x, y, z))
BOTH(ilogb, INT, X, ilogb(x))
BOTH(ldexp, REAL, X_N, ldexp(x, n))
BOTH(scalbn, REAL, X_N, ldexp(x, n))
BOTH(frexp, REAL, X_OUT_INT, frexp(x, out))
BOTH(modf, REAL, X_OUT, modf(x, out))
BOTH(remquo, REAL, X_Y_OUT_INT, remquo(x, y, out))

// In double, as a float cannot hold every exponent.
NVIDIA(powi, REAL, X_N, pow(static_cast<double>(x), static_cast<double>(n)))
AMD(pown, REAL, X_N, pow(static_cast<double>(x), static_cast<double>(n)))
NVIDIA(sincos, VOID, X_SINE_COSINE, (void)(*sine = sin(x), *cosine = cos(x)))
AMD(sincos, REAL, X_OUT, (*out = cos(x), sin(x)))

NVIDIA(jn, REAL, N_X, jn(n, x))
NVIDIA(yn, REAL, N_X, yn(n, x))
NVIDIA(llrint, LONG, X, llrint(x))
NVIDIA(llround, LONG, X, llround(x))
STAND_IN(nv_float2ll_rn, float, LONG, X, llrint(x))
STAND_IN(nv_double2ll_rn, double, LONG, X, llrint(x))

#define CLASSIFY(test, nvidia_double, nvidia_float)                                                \
  AMD(test, INT, X, __builtin_##test(x) != 0)                                                      \
  STAND_IN(nv_##nvidia_double, double, INT, X, __builtin_##test(x) != 0)                           \
  STAND_IN(nv_##nvidia_float, float, INT, X, __builtin_##test(x) != 0)
CLASSIFY(isfinite, isfinited, finitef)
CLASSIFY(isinf, isinfd, isinff)
CLASSIFY(isnan, isnand, isnanf)
CLASSIFY(signbit, signbitd, signbitf)

// flang calls these for AMD. The argument arrives as its two parts.
#define OF_COMPLEX(name, Result)                                                                   \
  STAND_IN(ocml_##name##_f64, double, Result, X_Y, __builtin_##name(__builtin_complex(x, y)))      \
  STAND_IN(ocml_##name##_f32, float, Result, X_Y, __builtin_##name##f(__builtin_complex(x, y)))
OF_COMPLEX(cabs, REAL) OF_COMPLEX(ccos, COMPLEX) OF_COMPLEX(cexp, COMPLEX) OF_COMPLEX(clog, COMPLEX)
OF_COMPLEX(csin, COMPLEX) OF_COMPLEX(csqrt, COMPLEX) OF_COMPLEX(ctan, COMPLEX)
OF_COMPLEX(ctanh, COMPLEX)

// What NVIDIA's headers choose under -ffast-math.
STAND_IN(nv_fast_cosf, float, REAL, X, cosf(x))
STAND_IN(nv_fast_sinf, float, REAL, X, sinf(x))
STAND_IN(nv_fast_logf, float, REAL, X, logf(x))
STAND_IN(nv_fast_log2f, float, REAL, X, log2f(x))
STAND_IN(nv_fast_fdividef, float, REAL, X_Y, x / y)
STAND_IN(nv_fast_sincosf, float, VOID, X_SINE_COSINE, sincosf(x, sine, cosine))

STAND_IN(nv_abs, int, REAL, X, __builtin_elementwise_abs(x))
STAND_IN(nv_llabs, long long, REAL, X, __builtin_elementwise_abs(x))
#define EXTREMES(prefix, Type)                                                                     \
  STAND_IN(nv_##prefix##min, Type, REAL, X_Y, x < y ? x : y)                                       \
  STAND_IN(nv_##prefix##max, Type, REAL, X_Y, x < y ? y : x)
EXTREMES(, int) EXTREMES(u, unsigned) EXTREMES(ll, long long) EXTREMES(ull, unsigned long long)
    // clang-format on
