// Bessel functions of any integer order, which flang calls and AMD's library lacks. Those for float
// work in double.
#include "common/export.h"

extern "C" double j0(double), j1(double), y0(double), y1(double);

namespace {

/// Both kinds obey f(n + 1) = 2n / x * f(n) - f(n - 1).
double upwards(unsigned order, double x, double zeroth, double first) {
  for (unsigned n = 1; n <= order && __builtin_isfinite(zeroth); ++n) {
    const double next = 2.0 * n / x * first - zeroth;
    zeroth = first;
    first = next;
  }
  return zeroth;
}

/// Beyond the order |x|, J shrinks and going upwards would magnify errors. Its ratios are stable
/// downwards, from an order so high that it does not matter what is assumed there.
double first_kind(unsigned order, double x) {
  const double size = __builtin_fabs(x);
  if (!(size < order))
    return upwards(order, x, j0(x), j1(x));
  const auto turn = static_cast<unsigned>(size);
  double ratio = 0, product = 1;
  for (unsigned n = order + 20 + static_cast<unsigned>(__builtin_sqrt(40.0 * order)); n > turn;
       --n) {
    ratio = x / (2.0 * n - x * ratio);
    if (n <= order)
      product *= ratio;
  }
  return product * upwards(turn, x, j0(x), j1(x));
}

unsigned magnitude(int order) {
  return order < 0 ? 0U - order : order;
}

double with_sign(int order, double value) {
  return order < 0 && order % 2 != 0 ? -value : value;
}

} // namespace

OFFCHECK_LIBC_FUNCTION double jn(int order, double x) {
  return with_sign(order, first_kind(magnitude(order), x));
}

OFFCHECK_LIBC_FUNCTION double yn(int order, double x) {
  return with_sign(order, upwards(magnitude(order), x, y0(x), y1(x)));
}

OFFCHECK_LIBC_FUNCTION float jnf(int order, float x) {
  return static_cast<float>(jn(order, x));
}

OFFCHECK_LIBC_FUNCTION float ynf(int order, float x) {
  return static_cast<float>(yn(order, x));
}
