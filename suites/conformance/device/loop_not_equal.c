// A loop's condition may use !=, in either direction, and its variable may be a pointer.
// COVERS: device.loop.not-equal
// OPENMP: 5.0
#include "check.h"

int main(void) {
  int values[8] = {1, 2, 3, 4, 5, 6, 7, 8}, end = 7;
#pragma omp target teams distribute parallel for map(values)
  for (int i = 1; i != end; i++)
    values[i] += 10;
#pragma omp target map(values)
  {
    int *first = values + 5, *stop = values + 1;
#pragma omp parallel for num_threads(3)
    for (int* at = first; at != stop; at--)
      *at += 200;
  }
  EXPECT_INTS(values, 1, 12, 213, 214, 215, 216, 17, 8);
  return finish();
}
