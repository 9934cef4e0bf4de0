// The functions of <math.h> give the host's results on the device, to within 16 units in the last
// place, which allows for the least accurate that GPU vendors document.
// COVERS: library.math
#include "check.h"
#include <float.h>
#include <math.h>

// clang-format off
#define CALLS(F) \
  F(acos, x) F(acosh, y) F(asin, x) F(asinh, y) F(atan, y) F(atanh, x) F(cbrt, y) F(ceil, y) \
  F(cos, x) F(cosh, y) F(erf, x) F(erfc, x) F(exp, y) F(exp2, y) F(expm1, x) F(fabs, -y) \
  F(floor, y) F(lgamma, x) F(log, y) F(log10, y) F(log1p, x) F(log2, y) F(logb, y) F(rint, y) \
  F(nearbyint, y) F(round, y) F(sin, x) F(sinh, y) F(sqrt, y) F(tan, x) F(tanh, x) F(tgamma, y) \
  F(trunc, y) F(atan2, x, y) F(copysign, x, -y) F(fdim, y, x) F(fmax, x, y) F(fmin, x, y) \
  F(fmod, y, x) F(hypot, x, y) F(nextafter, x, y) F(pow, x, y) F(remainder, y, x) \
  F(fma, x, y, y) F(ldexp, x, 5) F(scalbn, x, 3) F(ilogb, y) F(lrint, y) F(llround, y)
// clang-format on
#define NAME(name, ...) #name,
#define EVALUATE(name, ...) *doubles++ = name(__VA_ARGS__), *floats++ = name##f(__VA_ARGS__);

static const char* const names[] = {CALLS(NAME)};
enum { count = sizeof names / sizeof *names };

static void evaluate(float x, float y, double* doubles, float* floats) {
  CALLS(EVALUATE)
}

static void expect_close(const char* name, double actual, double expected, double epsilon) {
  if (!(fabs(actual - expected) <= 16 * epsilon * fabs(expected)))
    check_real(actual, expected, name, __LINE__);
}

int main(void) {
  float x = 0.375f, y = 2.875f, floats[count], host_floats[count];
  double doubles[count], host_doubles[count];
  evaluate(x, y, host_doubles, host_floats);
#pragma omp target map(to : x, y) map(from : doubles, floats)
  evaluate(x, y, doubles, floats);
  for (int i = 0; i < count; i++) {
    expect_close(names[i], doubles[i], host_doubles[i], DBL_EPSILON);
    expect_close(names[i], floats[i], host_floats[i], FLT_EPSILON);
  }
  return finish();
}
