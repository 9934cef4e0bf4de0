// Deleting an array that has a mapper removes the array, whatever its count, and copies nothing.
// COVERS: mapper.delete.array
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Sample {
  int raw, scaled;
};
#pragma omp declare mapper(struct Sample s) map(s.raw, s.scaled)

int main(void) {
  require_device();
  struct Sample samples[2] = {{11, 12}, {13, 14}};
#pragma omp target enter data map(to : samples[0 : 2])
#pragma omp target enter data map(to : samples[0 : 2])
  device_fill(&samples[1].raw, 1, 99);
#pragma omp target exit data map(delete : samples[0 : 2])
  EXPECT_FALSE(is_present(&samples[0]) || is_present(&samples[1]));
  EXPECT_EQ(samples[1].raw, 13);
  return finish();
}
