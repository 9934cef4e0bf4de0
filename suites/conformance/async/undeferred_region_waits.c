// A region with depend but no nowait waits for all its predecessors, and ends before the host goes
// on.
// COVERS: async.depend.undeferred, async.depend.join
#include "check.h"

int main(void) {
  require_device();
  int source = 0, left = 0, right = 0, sum = 0;
#pragma omp target nowait depend(out : source) map(from : source)
  source = 11;
#pragma omp target nowait depend(in : source) depend(out : left) map(to : source) map(from : left)
  left = 10 * source;
#pragma omp target nowait depend(in : source) depend(out : right) map(to : source) map(from : right)
  right = 1000 * source;
#pragma omp target depend(in : left, right) map(to : left, right) map(from : sum)
  sum = left + right;
  EXPECT_EQ(sum, 11110);
#pragma omp taskwait
  return finish();
}
