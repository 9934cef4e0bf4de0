// A deferred region gets the values that its firstprivate array had when it was created.
// COVERS: async.nowait.firstprivate.aggregate
// OPENMP: 5.0
#include "check.h"

int main(void) {
  require_device();
  int pair[2] = {11, 200}, sum = 0;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
    // The region cannot start until the event is fulfilled, after the array has changed.
    omp_event_handle_t changed;
#pragma omp task detach(changed) depend(out : sum)
    {
    }
#pragma omp target nowait depend(inout : sum) firstprivate(pair) map(from : sum)
    sum = pair[0] + pair[1];
    pair[0] = pair[1] = -1;
    omp_fulfill_event(changed);
  }
  EXPECT_EQ(sum, 211);
  return finish();
}
