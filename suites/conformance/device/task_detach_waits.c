// A taskgroup, a barrier and the end of a parallel region each wait for a task that an event held
// up.
// COVERS: device.task.detach
// OPENMP: 5.0
#include "check.h"

BEGIN_DECLARE_TARGET
// The second task can start only when `*value` is 11, and leaves 111 there.
static void hold_up(int* value) {
  omp_event_handle_t event = (omp_event_handle_t)0;
#pragma omp task detach(event) depend(out : value[0])
  {}
#pragma omp task depend(inout : value[0])
      * value += 100;
  *value = 11;
  omp_fulfill_event(event);
}
#pragma omp end declare target

int main(void) {
  int values[3] = {0}, seen[3] = {0};
#pragma omp target map(values, seen)
  {
#pragma omp parallel num_threads(3)
    {
      const int is_last = omp_get_thread_num() == omp_get_num_threads() - 1;
      if (is_last) {
#pragma omp taskgroup
        {
#pragma omp task
          hold_up(&values[0]);
        }
        seen[0] = values[0];
        hold_up(&values[1]);
      }
#pragma omp barrier
      if (omp_get_thread_num() == 0)
        seen[1] = values[1];
      if (is_last)
        hold_up(&values[2]);
    }
    seen[2] = values[2];
  }
  EXPECT_INTS(seen, 111, 111, 111);
  return finish();
}
