// The functions of <math.h> give exactly the host's results where C fixes them: for zeros of either
// sign, infinities, NaNs, and arguments outside their domain.
// COVERS: library.math.special-values
#include "check.h"
#include <math.h>

// clang-format off
#define CALLS(F) \
  F(sqrt, -zero) F(sqrt, -one) F(sqrt, inf) F(cbrt, -inf) F(log, zero) F(log, -one) F(log, one) \
  F(log1p, -one) F(log2, inf) F(exp, -inf) F(exp, inf) F(exp, nan) F(expm1, -zero) F(sin, -zero) \
  F(sin, inf) F(cos, zero) F(tan, -zero) F(asin, one + one) F(acos, one) F(atanh, one) \
  F(tanh, -inf) F(erf, inf) F(erfc, inf) F(tgamma, -zero) F(lgamma, zero) F(fabs, -zero) \
  F(ceil, -one / 2) F(round, -one / 4) F(floor, -inf) F(pow, nan, zero) F(pow, one, nan) \
  F(pow, -zero, -one) F(pow, -one, inf) F(pow, -one, one / 2) F(hypot, inf, nan) \
  F(atan2, -zero, one) F(fmod, one, zero) F(fmod, one, inf) F(fmax, nan, one) F(fmin, one, nan) \
  F(copysign, inf, -zero) F(fdim, inf, one) F(fma, inf, zero, one) F(ldexp, one, 5000)
// clang-format on
#define NAME(name, ...) #name "(" #__VA_ARGS__ ")",
#define EVALUATE(name, ...) *doubles++ = name(__VA_ARGS__), *floats++ = name##f(__VA_ARGS__);

static const char* const names[] = {CALLS(NAME)};
enum { count = sizeof names / sizeof *names };

static void evaluate(const volatile float* given, double* doubles, float* floats) {
  const float zero = given[0], one = given[1], inf = given[2], nan = given[3];
  CALLS(EVALUATE)
}

static void expect_same(const char* name, double actual, double expected) {
  if (isnan(expected)) {
    check_integer(!!isnan(actual), 1, name, __LINE__);
  } else {
    check_real(actual, expected, name, __LINE__);
    check_real(copysign(1, actual), copysign(1, expected), name, __LINE__);
  }
}

int main(void) {
  float given[] = {0, 1, INFINITY, NAN}, floats[count], host_floats[count];
  double doubles[count], host_doubles[count];
  evaluate(given, host_doubles, host_floats);
#pragma omp target map(to : given) map(from : doubles, floats)
  evaluate(given, doubles, floats);
  for (int i = 0; i < count; i++) {
    expect_same(names[i], doubles[i], host_doubles[i]);
    expect_same(names[i], floats[i], host_floats[i]);
  }
  return finish();
}
