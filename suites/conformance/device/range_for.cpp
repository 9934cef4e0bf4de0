// A range-based for loop, and a loop over random-access iterators, run once for each element.
// COVERS: device.loop.range-for
// OPENMP: 5.0
#include "check.h"

#include <iterator>

using Backwards = std::reverse_iterator<int*>;

int main() {
  int values[7] = {1, 2, 3, 4, 5, 6, 7};
#pragma omp target map(values)
  {
#pragma omp parallel for num_threads(3)
    for (int& value : values)
      value *= 11;
    const Backwards first(values + 6), end(values + 1);
#pragma omp parallel for num_threads(2)
    for (Backwards at = first; at < end; at += 2)
      *at += 100 * static_cast<int>(at - first + 1);
  }
  EXPECT_INTS(values, 11, 522, 33, 344, 55, 166, 77);
  return finish();
}
