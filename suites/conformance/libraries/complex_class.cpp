// std::complex, with new and delete, gives the host's results on the device, to a relative error of
// 1e-5.
// COVERS: library.complex.cxx, library.new
#include "check.h"
#include <complex>

template <typename Real>
std::complex<Real> evaluate(std::complex<Real> z) {
  auto* terms = new std::complex<Real>[3]{std::exp(z) * z, std::sqrt(z) / z, std::abs(z)};
  const std::complex<Real> sum = terms[0] + terms[1] + terms[2];
  delete[] terms;
  return sum;
}

template <typename Real>
void check() {
  std::complex<Real> z(1.5, -0.75), result;
#pragma omp target map(to : z) map(from : result)
  result = evaluate(z);
  EXPECT_EQ(std::abs(result / evaluate(z) - Real(1)) * 1e5, 0);
}

int main() {
  check<float>();
  check<double>();
  return finish();
}
