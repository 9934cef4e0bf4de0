// The common functions of <complex.h> give the host's results on the device, to a relative error
// of 1e-13 for double and 1e-5 for float.
// COVERS: library.complex.functions
#include "check.h"
#include <complex.h>

// clang-format off
#define CALLS(F) \
  F(creal, z) F(cimag, z) F(conj, z) F(cabs, z) F(carg, z) F(cexp, z) F(clog, z) F(csqrt, z) \
  F(csqrt, -z) F(csin, z) F(ccos, z) F(cpow, z, z)
// clang-format on
#define NAME(name, ...) #name,
#define EVALUATE(name, ...) *doubles++ = name(__VA_ARGS__), *floats++ = name##f(__VA_ARGS__);

static const char* const names[] = {CALLS(NAME)};
enum { count = sizeof names / sizeof *names };

static void evaluate(float complex z, double complex* doubles, float complex* floats) {
  CALLS(EVALUATE)
}

int main(void) {
  float complex z = 1.5f - 0.75f * I, floats[count], host_floats[count];
  double complex doubles[count], host_doubles[count];
  evaluate(z, host_doubles, host_floats);
#pragma omp target map(to : z) map(from : doubles, floats)
  evaluate(z, doubles, floats);
  for (int i = 0; i < count; i++) {
    const double error = cabs(doubles[i] / host_doubles[i] - 1);
    const double float_error = cabsf(floats[i] / host_floats[i] - 1);
    if (!(error < 1e-13 && float_error < 1e-5))
      check_real(error + float_error, 0, names[i], __LINE__);
  }
  return finish();
}
