// Each instantiation of a template has its own region, which maps the types that it is given.
// COVERS: map.cxx.template
// REQUIRES: separate-memory
#include "check.h"

template <class T, int Count>
void add_size(T* values) {
#pragma omp target map(tofrom : values[0 : Count])
  for (int i = 0; i < Count; i++)
    values[i] += static_cast<T>(sizeof(T) * Count);
}

int main() {
  require_device();
  char bytes[3] = {11, 12, 13};
  double reals[2] = {0.5, 1.5};
  add_size<char, 2>(bytes);
  add_size<char, 1>(bytes);
  add_size<double, 2>(reals);
  EXPECT_INTS(bytes, 14, 14, 13);
  EXPECT_REAL(reals[0], 16.5);
  EXPECT_REAL(reals[1], 17.5);
  return finish();
}
