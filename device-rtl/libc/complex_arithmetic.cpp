// What compilers call for complex products and quotients, and the functions that only take a
// complex number apart. None needs the vendor's library.
#include "common/export.h"

namespace {

template <typename Real>
struct Parts {
  Real real, imaginary;

  bool is_infinite() const { return __builtin_isinf(real) || __builtin_isinf(imaginary); }
  bool is_finite() const { return __builtin_isfinite(real) && __builtin_isfinite(imaginary); }
  bool is_lost() const { return __builtin_isnan(real) && __builtin_isnan(imaginary); }
  Parts scaled(Real factor) const { return {real * factor, imaginary * factor}; }
  Parts conjugate() const { return {real, -imaginary}; }

  Parts times(Parts other) const {
    return {real * other.real - imaginary * other.imaginary,
            real * other.imaginary + imaginary * other.real};
  }

  /// A finite number that points the same way.
  Parts direction() const {
    const auto reduce = [infinite = is_infinite()](Real part) -> Real {
      if (infinite || __builtin_isnan(part))
        return __builtin_elementwise_copysign(Real(__builtin_isinf(part) ? 1 : 0), part);
      return part;
    };
    return {reduce(real), reduce(imaginary)};
  }
};

/// C counts a number with one infinite part as infinite, whatever the other part is.
template <typename Real>
Parts<Real> multiply(Parts<Real> left, Parts<Real> right) {
  const Parts<Real> product = left.times(right);
  if (product.is_lost() && (left.is_infinite() || right.is_infinite()))
    return left.direction().times(right.direction()).scaled(__builtin_inff());
  return product;
}

/// Divides through by the divisor's larger part first, so that nothing is squared.
template <typename Real>
Parts<Real> divide(Parts<Real> top, Parts<Real> bottom) {
  const bool real_is_larger =
      __builtin_elementwise_abs(bottom.real) >= __builtin_elementwise_abs(bottom.imaginary);
  const Parts<Real> turn = real_is_larger ? Parts<Real>{1, -bottom.imaginary / bottom.real}
                                          : Parts<Real>{bottom.real / bottom.imaginary, -1};
  const Real divisor = bottom.times(turn).real;
  const Parts<Real> turned = top.times(turn);
  const Parts<Real> quotient{turned.real / divisor, turned.imaginary / divisor};
  if (!quotient.is_lost())
    return quotient;
  if (bottom.real == 0 && bottom.imaginary == 0)
    return top.scaled(1 / bottom.real);
  if (top.is_infinite() && bottom.is_finite())
    return top.direction().times(bottom.conjugate()).scaled(__builtin_inff());
  if (top.is_finite() && bottom.is_infinite())
    return top.times(bottom.direction().conjugate()).scaled(0);
  return quotient;
}

} // namespace

#define OPERATION(name, Real, operation)                                                           \
  OFFCHECK_LIBC_FUNCTION _Complex Real name(Real a, Real b, Real c, Real d) {                      \
    const Parts<Real> result = operation<Real>({a, b}, {c, d});                                    \
    return __builtin_complex(result.real, result.imaginary);                                       \
  }
OPERATION(__mulsc3, float, multiply)
OPERATION(__muldc3, double, multiply)
OPERATION(__divsc3, float, divide)
OPERATION(__divdc3, double, divide)

#define PARTS(suffix, Real)                                                                        \
  OFFCHECK_LIBC_FUNCTION Real creal##suffix(_Complex Real z) {                                     \
    return __real__ z;                                                                             \
  }                                                                                                \
  OFFCHECK_LIBC_FUNCTION Real cimag##suffix(_Complex Real z) {                                     \
    return __imag__ z;                                                                             \
  }                                                                                                \
  OFFCHECK_LIBC_FUNCTION _Complex Real conj##suffix(_Complex Real z) {                             \
    return __builtin_complex(__real__ z, -__imag__ z);                                             \
  }
PARTS(f, float)
PARTS(, double)
