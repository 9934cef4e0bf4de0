// MOD and MODULO for reals.
#include "fortran/runtime.h"

using namespace offcheck::device::fortran;

extern "C" double fmod(double, double);

namespace {

/// A remainder is exact, so double serves float too.
double mod(double value, double divisor, Source source) {
  if (divisor == 0)
    fail_at(source, "the second argument of MOD or MODULO is zero");
  return fmod(value, divisor);
}

double modulo(double value, double divisor, Source source) {
  const double rest = mod(value, divisor, source);
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

} // namespace

#define REMAINDER(name, Real, function)                                                            \
  OFFCHECK_FORTRAN_FUNCTION Real _FortranA##name(Real value, Real divisor, const char* file,       \
                                                 int line) {                                       \
    return static_cast<Real>(function(value, divisor, {file, line}));                              \
  }
REMAINDER(ModReal4, float, mod)
REMAINDER(ModReal8, double, mod)
REMAINDER(ModuloReal4, float, modulo)
REMAINDER(ModuloReal8, double, modulo)
