// The library's functions by name, and the intrinsics that no GPU has instructions for.
#include <math.h>
#include <stdio.h>

typedef float Pair __attribute__((ext_vector_type(2)));

void from_c(double x, int n) {
#pragma omp target
  {
    int exponent;
    double whole;
    const Pair pair = __builtin_elementwise_cos((Pair){x, n});
    printf("%f %f %f %f %f\n", tgamma(x), j1(x), frexp(x, &exponent), sqrtf(x), pair.x + pair.y);
    printf("%f %f %f %ld\n", __builtin_exp(x), __builtin_powi(x, n), __builtin_modf(x, &whole),
           __builtin_lround(x));
  }
}
