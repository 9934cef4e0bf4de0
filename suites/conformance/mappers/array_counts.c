// An array mapped member by member through a mapper gains and loses one count per construct.
// COVERS: mapper.array, map.reference-count.once-per-construct
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Sample {
  int raw, note, scaled;
};
#pragma omp declare mapper(struct Sample s) map(to : s.raw) map(tofrom : s.scaled)

int main(void) {
  require_device();
  struct Sample samples[3] = {{11, 1, 100}, {12, 2, 200}, {13, 3, 300}};
#pragma omp target enter data map(to : samples[0 : 3])
#pragma omp target map(tofrom : samples[0 : 3])
  for (int i = 0; i < 3; i++)
    samples[i].scaled += samples[i].raw;
  for (int i = 0; i < 3; i++)
    EXPECT_EQ(samples[i].scaled, 100 * (i + 1));
#pragma omp target exit data map(from : samples[0 : 3])
  for (int i = 0; i < 3; i++) {
    EXPECT_EQ(samples[i].scaled, 111 + 101 * i);
    EXPECT_EQ(samples[i].note, i + 1);
    EXPECT_FALSE(is_present(&samples[i].raw));
  }
  return finish();
}
