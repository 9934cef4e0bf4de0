// Complex products and quotients need no header on the device, do not overflow on the way to a
// result that fits, and keep an infinity infinite. The tolerance is 1e-4.
// COVERS: library.complex.arithmetic
#include "check.h"

#define EXPECT_COMPLEX(z, real, imaginary)                                                         \
  EXPECT_EQ(__builtin_round(__real__ z * 1e4), (real) * 10000);                                    \
  EXPECT_EQ(__builtin_round(__imag__ z * 1e4), (imaginary) * 10000)

int main(void) {
  _Complex double a = 11 + 2.0i, b = 3 - 4.0i, product, quotient, large, infinite, by_zero,
                  zero = 0;
  _Complex double unbounded = __builtin_complex(__builtin_inf(), __builtin_nan("")), vanished;
  _Complex float c = 11 + 2.0if, d = 4 + 3.0if, float_product, float_quotient;
#pragma omp target defaultmap(tofrom : scalar)
  {
    product = a * b;
    quotient = a / b;
    float_product = c * d;
    float_quotient = c / d;
    large = (a * 1e300) / (b * 1e300);
    infinite = unbounded * b;
    by_zero = a / zero;
    vanished = a / unbounded;
  }
  EXPECT_COMPLEX(product, 41, -38);
  EXPECT_COMPLEX(quotient, 1, 2);
  EXPECT_COMPLEX(float_product, 38, 41);
  EXPECT_COMPLEX(float_quotient, 2, -1);
  EXPECT_COMPLEX(large, 1, 2);
  EXPECT_TRUE(__builtin_isinf(__real__ infinite));
  EXPECT_TRUE(__builtin_isinf(__real__ by_zero));
  EXPECT_TRUE(vanished == 0);
  return finish();
}
