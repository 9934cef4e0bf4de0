// A conditional lastprivate item takes the value of the last iteration that assigned it.
// COVERS: device.loop.lastprivate.conditional
// OPENMP: 5.0
#include "check.h"

enum { N = 100 };

int main(void) {
  int marks[N] = {0}, found = -1;
  marks[4] = 11;
  marks[38] = 22;
  marks[57] = 33;
#pragma omp target map(to : marks) map(found)
#pragma omp parallel for num_threads(5) schedule(static, 3) lastprivate(conditional : found)
  for (int i = 0; i < N; i++)
    if (marks[i])
      found = marks[i];
  EXPECT_EQ(found, 33);
  return finish();
}
