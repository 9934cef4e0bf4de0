// Templates, member functions and lambdas that a region reaches need no declare target directive.
// COVERS: declare-target.implicit.templates
// OPENMP: 5.0
#include "check.h"

template <class Function>
int twice(Function function, int x) {
  return function(function(x));
}

template <int Factor>
struct Scaler {
  int offset;
  int apply(int x) const {
    return twice([this](int y) { return omp_is_initial_device() ? -1 : Factor * y + offset; }, x);
  }
};

int main() {
  require_device();
  int x = 2;
#pragma omp target map(tofrom : x)
  x = Scaler<10>{3}.apply(x) + Scaler<2>{1}.apply(x);
  EXPECT_EQ(x, 244);
  return finish();
}
