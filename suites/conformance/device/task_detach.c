// A detached task is complete only once its event is fulfilled, so what depends on it waits until
// then, and what does not depend on it can fulfil the event.
// COVERS: device.task.detach
// OPENMP: 5.0
#include "check.h"

int main(void) {
  int token = 0, other = 0, late = 0, seen[3] = {0};
#pragma omp target parallel num_threads(2) map(token, other, late, seen)
#pragma omp single
  {
    omp_event_handle_t event = (omp_event_handle_t)0;
#pragma omp task detach(event) depend(out : token)
    token = 11;
#pragma omp task depend(inout : token)
    seen[0] = token += late;
#pragma omp task depend(in : token)
    seen[1] = token + 3000;
#pragma omp task depend(out : other) firstprivate(event)
    {
      other = late = 200;
      omp_fulfill_event(event);
    }
#pragma omp taskwait
    seen[2] = seen[1] + other;
  }
  EXPECT_INTS(seen, 211, 3211, 3411);
  return finish();
}
