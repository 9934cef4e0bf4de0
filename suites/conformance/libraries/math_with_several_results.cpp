// The functions of <cmath> that split or classify a number give exact results on the device, and
// sincos gives both of its results to within 1e-6.
// COVERS: library.math.split, library.math.classify
#include "check.h"
#include <cmath>
#include <cstdlib>

template <typename Real>
void check() {
  Real x = 11.25, infinite = -INFINITY, mantissa, whole = -1, fraction, rest, cube;
  int exponent = -1, quotient = -1, classes[5], magnitude = -7;
#pragma omp target defaultmap(tofrom : scalar)
  {
    mantissa = std::frexp(x, &exponent);
    fraction = std::modf(x, &whole);
    rest = std::remquo(x, Real(2), &quotient);
    cube = std::pow(x, 3);
    magnitude = std::abs(magnitude);
    classes[0] = std::isfinite(x);
    classes[1] = std::isfinite(infinite);
    classes[2] = std::isinf(infinite);
    classes[3] = std::isnan(infinite + -infinite);
    classes[4] = std::signbit(infinite);
  }
  EXPECT_REAL(mantissa, 0.703125);
  EXPECT_EQ(exponent, 4);
  EXPECT_REAL(fraction, 0.25);
  EXPECT_REAL(whole, 11);
  EXPECT_REAL(rest, -0.75);
  EXPECT_EQ(quotient % 8, 6);
  EXPECT_EQ(std::lround(cube), 1424);
  EXPECT_EQ(magnitude, 7);
  EXPECT_INTS(classes, 1, 0, 1, 1, 1);
}

int main() {
  check<float>();
  check<double>();
  double x = 0.5, sine, cosine;
#pragma omp target map(to : x) map(from : sine, cosine)
  sincos(x, &sine, &cosine);
  EXPECT_EQ(std::lround(sine * 1e6), 479426);
  EXPECT_EQ(std::lround(cosine * 1e6), 877583);
  return finish();
}
